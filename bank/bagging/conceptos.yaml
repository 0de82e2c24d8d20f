tema: bagging
conceptos:
  - id: promediar-arboles
    titulo: "Bagging: muchos árboles que votan"
    requiere: [arbol-completo]
  - id: bootstrap
    titulo: La muestra bootstrap
    requiere: [promediar-arboles]
  - id: bagging-y-varianza
    titulo: Promediar baja varianza, no sesgo
    requiere: [bootstrap, sesgo-y-varianza]
  - id: modelo-base
    titulo: Qué modelos mejoran con bagging
    requiere: [bagging-y-varianza, profundidad, regresion-logistica]
  - id: varianza-del-promedio
    titulo: La varianza del promedio y su piso
    requiere: [bagging-y-varianza, media-y-correlacion]
  - id: out-of-bag
    titulo: El error out-of-bag
    requiere: [bootstrap, validacion-cruzada]
  - id: random-forest
    titulo: El random forest
    requiere: [varianza-del-promedio, mejor-corte]
  - id: mtry
    titulo: Elegir mtry (max_features)
    requiere: [random-forest, out-of-bag]
  - id: cantidad-de-arboles
    titulo: Más árboles no sobreajustan
    requiere: [random-forest, out-of-bag]
  - id: importancia-por-impureza
    titulo: La importancia por impureza
    requiere: [random-forest, reduccion-de-impureza]
  - id: importancia-por-permutacion
    titulo: La importancia por permutación
    requiere: [importancia-por-impureza, validacion-y-prueba]
