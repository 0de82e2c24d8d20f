tema: aprendizaje
preguntas:
  - id: aprendizaje-formula-estimacion
    tipo: formula
    conceptos: [aproximacion-y-estimacion]
    enunciado: Escribí el error de estimación. Puede sobrarte algún símbolo.
    simbolos:
      m: el riesgo del modelo que entrenaste
      h: el riesgo del mejor predictor de la familia (el oráculo)
      b: el error de Bayes
    respuesta: m - h
    errores:
      - {error: confundiste aproximación con estimación, respuesta: h - b, explicacion: "Ese es el de aproximación: lo que se pierde por la familia elegida."}
      - {error: sumaste las dos brechas, respuesta: m - b, explicacion: "Ese es el exceso total: aproximación más estimación."}
    pista: Es lo que se pierde por tener una muestra finita.
    explicacion: Con infinitos datos llegarías al oráculo. La distancia hasta él es lo que cuesta estimar.
