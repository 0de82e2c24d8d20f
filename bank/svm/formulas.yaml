tema: svm
preguntas:
  - id: svm-formula-rbf
    tipo: formula
    conceptos: [kernel-rbf]
    enunciado: Escribí el kernel RBF entre dos puntos.
    simbolos:
      γ: {es: el hiperparámetro del kernel, tambien: [gamma, g], valores: positivo}
      d: {es: la distancia euclídea entre los dos puntos, valores: positivo}
    respuesta: exp(-gamma*d^2)
    errores:
      - {error: no elevaste la distancia al cuadrado, respuesta: exp(-gamma*d), explicacion: La distancia va al cuadrado.}
      - {error: olvidaste el signo del exponente, respuesta: exp(gamma*d^2), explicacion: La similitud tiene que caer con la distancia.}
    pista: "Es una campana: vale 1 a distancia cero y cae hacia 0."
    explicacion: Con γ grande la campana es angosta y cada punto influye solo muy cerca; así aparecen las islas.
    maqueta: svm

  - id: svm-formula-hinge
    tipo: formula
    conceptos: [hinge]
    enunciado: Escribí la pérdida hinge de una observación. El máximo entre a y b se escribe max(a; b).
    simbolos:
      y: {es: "la clase, 1 o −1", valores: signo}
      f: el valor de la función de decisión
    respuesta: max(0; 1 - y*f)
    errores:
      - {error: no cortaste en 0, respuesta: 1 - y*f, explicacion: Un punto fuera del margen y bien clasificado paga 0; la pérdida no puede ser negativa.}
      - {error: olvidaste el margen, respuesta: max(0; -y*f), explicacion: "También paga quien acierta dentro del margen: el umbral es 1."}
    pista: ¿Desde qué valor de y·f un punto deja de pagar?
    explicacion: Con y·f ≥ 1 la pérdida es 0. Por eso los puntos lejos del margen no influyen en la frontera.
    maqueta: svm

  - id: svm-formula-margen
    tipo: formula
    conceptos: [ancho-del-margen]
    enunciado: Una SVM lineal tiene w = (a; b). Escribí el ancho total del margen, de un borde al otro.
    simbolos: {a: la primera coordenada de w, b: la segunda}
    respuesta: 2/sqrt(a^2 + b^2)
    errores:
      - {error: diste medio margen, respuesta: 1/sqrt(a^2+b^2), explicacion: Esa es la distancia de la frontera a un solo borde.}
      - {error: olvidaste la raíz de la norma, respuesta: 2/(a^2+b^2), explicacion: "Se divide por la norma, no por su cuadrado."}
    pista: Los bordes están donde la función de decisión vale 1 y −1.
    explicacion: Cuanto menor es la norma de w, más ancho el margen. Maximizarlo es lo mismo que penalizar ‖w‖².
