tema: seleccion
preguntas:
  - id: seleccion-formula-adelante
    tipo: formula
    conceptos: [hacia-adelante]
    enunciado: Escribí cuántos modelos ajusta la selección hacia adelante hasta el final, contando el modelo nulo.
    simbolos: &atributos
      p: {es: la cantidad de atributos candidatos, valores: entero}
    respuesta: 1 + p*(p+1)/2
    errores:
      - {error: no contaste el modelo nulo, respuesta: p*(p+1)/2, convencion: sí, explicacion: Falta el modelo sin atributos.}
      - {error: confundiste hacia adelante con mejor subconjunto, respuesta: 2^p, explicacion: Eso es probar todos los subconjuntos.}
    pista: ¿Cuántos candidatos prueba en el primer paso? ¿Y en el segundo?
    explicacion: Prueba p candidatos, después p − 1, y así hasta 1. Crece como un cuadrado y no como una exponencial.

  - id: seleccion-formula-todos
    tipo: formula
    conceptos: [mejor-subconjunto]
    enunciado: Escribí cuántos modelos ajusta la búsqueda del mejor subconjunto, contando el modelo nulo.
    simbolos: *atributos
    respuesta: 2^p
    errores:
      - {error: no contaste el modelo nulo, respuesta: 2^p - 1, convencion: sí, explicacion: Falta el modelo sin atributos.}
      - {error: confundiste hacia adelante con mejor subconjunto, respuesta: 1 + p*(p+1)/2, explicacion: Esos son los de la selección hacia adelante.}
    pista: Cada atributo entra o no entra.
    explicacion: Cada atributo nuevo duplica el trabajo; con 20 ya pasa del millón de modelos.
