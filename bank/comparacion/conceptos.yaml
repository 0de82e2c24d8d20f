tema: comparacion
conceptos:
  - id: protocolo
    titulo: El protocolo para comparar modelos
    requiere: [test-no-elige, pipeline, estratificar, busqueda-en-grilla]
  - id: elegir-la-metrica
    titulo: Fijar la métrica antes de comparar
    requiere: [protocolo, pr-auc]
  - id: baseline
    titulo: Empezar por un baseline simple
    requiere: [protocolo, regularizacion, regresion-logistica]
  - id: preparar-cada-familia
    titulo: Preparación y perillas por familia
    requiere: [protocolo, orden-y-cortes, mtry, tasa-y-etapas, interacciones, regularizar-redes]
  - id: comparacion-justa
    titulo: Mismos folds y mismo esfuerzo
    requiere: [preparar-cada-familia]
  - id: empate-tecnico
    titulo: El empate técnico
    requiere: [comparacion-justa]
  - id: particion-por-grupos
    titulo: Partir por grupos
    requiere: [protocolo]
  - id: particion-temporal
    titulo: Partir por tiempo
    requiere: [protocolo]
  - id: atributos-del-futuro
    titulo: Atributos que vienen del futuro
    requiere: [fuga-de-datos, particion-temporal]
  - id: produccion
    titulo: Llevar el modelo a producción
    requiere: [protocolo]
