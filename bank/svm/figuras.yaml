tema: svm
preguntas:
  - id: svm-figura-gamma
    tipo: figura
    figura: svm-gamma
    etiquetas: [oficial]
    fuente: Práctica oficial, ejercicio 3 (reconstruido)
    maqueta: svm
    consigna: ¿Qué hace un γ grande con la influencia de cada punto, y qué consecuencia muestra la figura?
    respuesta: >-
      Cada punto influye solo en su entorno, y aparecen islas. Sobreajusta: acierta casi todo en entrenamiento y
      bastante menos en validación.
    rubrica:
      ideas:
        - idea: Cada punto influye solo muy cerca
          frases:
            - influye/influencia + entorno/cerca/local/localizada
            - poca/corta influencia/alcance
            - radio/alcance chico/corto
            - campana/gaussiana/kernel angosta
            - kernel/influencia decae/cae rápido
        - idea: Sobreajusta, como muestra la brecha entre entrenamiento y validación
          frases:
            - sobreajusta
            - ajusta/sigue/copia el ruido
            - no generaliza
            - generaliza peor
            - brecha + entrenamiento + validación
            - bien/alto en entrenamiento + mal/bajo en validación
      errores:
        - error: invertiste el efecto de γ
          frases: [influye lejos, gamma grande + campana ancha, gamma grande + frontera suave, gamma grande subajusta]
          explicacion: En exp(−γ·d²), un γ grande hace que el parecido se apague a muy poca distancia.
      tambien_vale:
        - islas/burbujas
        - casi todos + soportes/vector_de_soporte
        - muchos soportes/vector_de_soporte
        - frontera compleja/irregular/fragmentada
        - sube la varianza
        - gamma chico subajusta
    incorrectas:
      - Cada punto influye más lejos y sobreajusta.
      - Tiene muchos vectores de soporte.
      - Cada punto influye solo en su entorno, y por eso subajusta.
    pista: El kernel es exp(−γ·d²). Con γ grande, ¿hasta qué distancia «se parecen» dos puntos?
    explicacion: >-
      Con γ grande cada punto necesita su propia campana, y casi todos terminan siendo vectores de soporte. Pero eso
      solo no prueba que memorice: el panel de γ chico también tiene muchos, porque subajusta y muchos puntos violan el
      margen. Lo que los distingue es la brecha entre entrenamiento y validación.

  - id: svm-figura-c
    tipo: figura
    figura: svm-c
    maqueta: svm
    consigna: ¿Qué hace un C grande con las violaciones del margen, y qué consecuencia muestra la figura?
    respuesta: Penaliza más las violaciones, así que el margen es más angosto. Sobreajusta y pierde en validación.
    rubrica:
      ideas:
        - idea: Las violaciones cuestan más, y se toleran menos
          frases:
            - penaliza más/mucho
            - tolera/permite menos/pocas
            - no tolera/permite + violaciones/errores
            - menos violaciones
            - violaciones caras
            - menos regularización
            - margen angosto/duro/chico
        - idea: Sobreajusta, como muestra la brecha entre entrenamiento y validación
          frases:
            - sobreajusta
            - ajusta/sigue/copia el ruido
            - no generaliza
            - generaliza peor
            - sube la varianza
            - bien/alto en entrenamiento + mal/bajo en validación
      errores:
        - error: invertiste el efecto de C
          frases: [margen ancho, más regularización, tolera más, penaliza menos]
          explicacion: C es el precio de violar el margen. Va al revés que λ, y más C es menos regularización.
      tambien_vale:
        - menos soportes/vector_de_soporte
        - frontera compleja/irregular
        - baja el sesgo
        - acierta todo el entrenamiento
    incorrectas:
      - Tolera más violaciones, el margen es más ancho y sobreajusta.
      - Porque usa un kernel RBF.
      - Penaliza más las violaciones y por eso subajusta.
    pista: C multiplica a las violaciones en el costo. ¿Qué panel hace cualquier cosa con tal de no errar?
    explicacion: >-
      Con C chico violar el margen sale barato: el margen se ensancha, casi todos los puntos quedan adentro y son
      vectores de soporte, y el modelo subajusta. Acá el que memoriza es el que tiene menos soportes: contarlos no
      alcanza, hay que comparar entrenamiento con validación.
