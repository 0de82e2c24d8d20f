tema: seleccion
conceptos:
  - id: seleccion-de-atributos
    titulo: "Seleccionar: filtro, wrapper, embebido"
    requiere: [extraccion, sobreajuste]
  - id: filtros
    titulo: "Filtros: un atributo por vez"
    requiere: [seleccion-de-atributos, media-y-correlacion, xor, entropia]
  - id: mejor-subconjunto
    titulo: "Wrappers: el mejor subconjunto"
    requiere: [seleccion-de-atributos, r2]
  - id: hacia-adelante
    titulo: Hacia adelante, hacia atrás e híbrida
    requiere: [mejor-subconjunto]
  - id: rfe
    titulo: "RFE: eliminación recursiva"
    requiere: [hacia-adelante, escalado]
  - id: lasso
    titulo: "Embebidos: Lasso e importancias"
    requiere: [seleccion-de-atributos, regularizacion, importancia-por-impureza]
  - id: rss-y-tamano
    titulo: El RSS no elige cuántos atributos
    requiere: [hacia-adelante, validacion-cruzada]
  - id: aic-y-bic
    titulo: Cp, AIC, BIC y R² ajustado
    requiere: [rss-y-tamano]
  - id: sondas
    titulo: "Sondas: ruido como referencia"
    requiere: [hacia-adelante, importancia-por-impureza]
  - id: estabilidad
    titulo: Estabilidad e índice de Jaccard
    requiere: [seleccion-de-atributos, bootstrap]
  - id: fuga-por-seleccion
    titulo: Seleccionar dentro de cada fold
    requiere: [filtros, pipeline]
  - id: validacion-anidada
    titulo: La validación cruzada anidada
    requiere: [fuga-por-seleccion, mejor-subconjunto, test-no-elige]
