tema: embeddings
preguntas:
  - id: embeddings-figura-consulta
    tipo: figura
    conceptos: [similitud-coseno]
    figura: coseno
    maqueta: coseno
    consigna: ¿Qué miraste del dibujo, y qué no influye en esta medida?
    respuesta: El ángulo con Q, que es el menor. El largo de los vectores no influye.
    rubrica:
      ideas:
        - idea: Gana el que forma el menor ángulo con Q
          frases: [ángulo, dirección/orientación, apunta + mismo/parecido, alineado]
        - idea: El largo no cuenta
          frases:
            - no influye/importa el largo/longitud/norma/módulo/tamaño
            - ignora el largo/longitud/norma/módulo/tamaño
            - distancia no influye/importa
            - divide/normaliza por las normas
            - largo/longitud/norma/módulo/tamaño no cuenta
      errores:
        - error: usaste la distancia en vez del coseno
          frases: [menor distancia, punta más cerca, ángulo/dirección no influye/importa/cuenta]
          explicacion: Dos vectores pueden estar lejos y apuntar igual; su coseno es 1.
        - error: leíste el coseno al revés
          frases:
            - mayor ángulo
            - dirección opuesta
            - ángulo recto
            - perpendicular
            - ángulo más abierto
            - dirección más distinta
          explicacion: El coseno baja cuando el ángulo se abre.
      tambien_vale:
        - ángulo chico
        - coseno cerca de 1
        - coseno mayor
        - largo/tamaño/longitud del vector
        - dirección más parecida
        - miré
        - más alineado
        - ángulo entre vectores
    pista: Estirá o encogé los cuatro vectores hasta que midan lo mismo.
    explicacion: >-
      El coseno divide el producto interno por las dos normas, y solo queda el ángulo. La distancia euclídea puede
      elegir a otro vecino; si normalizás los vectores, las dos medidas ordenan igual.
