tema: bases
preguntas:
  - id: bases-formula-f1
    tipo: formula
    conceptos: [f1]
    enunciado: Escribí F1 en función de la precisión y el recall.
    simbolos:
      P: {es: precisión, valores: proporcion}
      R: {es: recall, valores: proporcion}
    respuesta: 2*P*R/(P+R)
    errores:
      - {error: usaste el promedio común en F1, respuesta: (P+R)/2, explicacion: Ese es el promedio común. F1 es la media armónica.}
      - {error: olvidaste el 2 de F1, respuesta: P*R/(P+R), explicacion: "Falta el 2: con P = R = 1 tiene que dar 1."}
    pista: [Es un promedio que queda cerca del menor de los dos., Es la media armónica.]
    explicacion: La media armónica se desploma si uno de los dos es chico, así que no alcanza con ser bueno en uno solo.
    maqueta: umbral

  - id: bases-formula-recall
    tipo: formula
    conceptos: [precision-y-recall]
    enunciado: Escribí el recall. Puede sobrarte algún símbolo.
    simbolos: &conteos
      VP: {es: verdaderos positivos, tambien: TP, valores: entero}
      FP: {es: falsos positivos, valores: entero}
      FN: {es: falsos negativos, valores: entero}
      VN: {es: verdaderos negativos, tambien: TN, valores: entero}
    respuesta: VP/(VP+FN)
    errores:
      - {error: confundiste precisión con recall, respuesta: VP/(VP+FP), explicacion: "Esa es la precisión: divide por los que el modelo marcó."}
      - {error: calculaste el accuracy, respuesta: (VP+VN)/(VP+FP+FN+VN), explicacion: "Ese es el accuracy: cuenta los aciertos de las dos clases."}
    pista: El recall mira solo los casos que de verdad son positivos.
    explicacion: Los positivos reales son los encontrados (VP) más los que se escaparon (FN). El recall es la parte encontrada.
    maqueta: umbral

  - id: bases-formula-precision
    tipo: formula
    conceptos: [precision-y-recall]
    enunciado: Escribí la precisión (no el accuracy). Puede sobrarte algún símbolo.
    simbolos: *conteos
    respuesta: VP/(VP+FP)
    errores:
      - {error: confundiste precisión con recall, respuesta: VP/(VP+FN), explicacion: "Ese es el recall: divide por los positivos reales."}
      - {error: calculaste el accuracy, respuesta: (VP+VN)/(VP+FP+FN+VN), explicacion: "Ese es el accuracy: cuenta los aciertos de las dos clases."}
    pista: La precisión mira solo los casos que el modelo marcó como positivos.
    explicacion: Las alarmas del modelo son las acertadas (VP) más las falsas (FP). La precisión es la parte acertada.
    maqueta: umbral

  - id: bases-formula-paso
    tipo: formula
    conceptos: [descenso-por-gradiente]
    enunciado: Escribí cuánto vale un peso después de un paso de descenso por gradiente.
    simbolos:
      w: el peso antes del paso
      g: la derivada de la pérdida respecto de ese peso
      η: {es: la tasa de aprendizaje, tambien: eta, valores: positivo}
    respuesta: w - eta*g
    errores:
      - {error: sumaste el gradiente, respuesta: w + eta*g, explicacion: El gradiente apunta hacia donde la pérdida crece; sumarlo la hace subir.}
      - {error: olvidaste la tasa de aprendizaje, respuesta: w - g, explicacion: "Falta η, que fija el largo del paso."}
    pista: ¿Hacia qué lado apunta el gradiente, y hacia cuál querés ir?
    explicacion: Se avanza contra el gradiente. Con η demasiado grande el paso se pasa del mínimo y puede divergir.
    maqueta: descenso
