tema: svm
preguntas:
  - id: svm-figura-gamma
    tipo: figura
    conceptos: [gamma]
    figura: svm-gamma
    etiquetas: [oficial]
    fuente: Práctica oficial, ejercicio 3 (reconstruido)
    maqueta: svm
    consigna: ¿Qué hace un γ grande con la influencia de cada punto, y qué provoca eso?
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
            - bien/alto/perfecto/100 en entrenamiento + mal/bajo en validación
      errores:
        - error: invertiste el efecto de γ
          frases:
            - influye lejos
            - influencia/alcance/radio grande
            - gamma grande + campana ancha
            - gamma grande + frontera suave
            - gamma grande subajusta
            - sube el sesgo
            - frontera más suave
          explicacion: En exp(−γ·d²), un γ grande hace que el parecido se apague a muy poca distancia.
        - error: creíste que un γ grande deja pocos soportes
          frases: [pocos soportes/vector_de_soporte]
          explicacion: Si cada punto solo influye en su entorno, hacen falta casi todos.
      tambien_vale:
        - islas/burbujas
        - casi todos + soportes/vector_de_soporte
        - muchos soportes/vector_de_soporte
        - frontera compleja/irregular/fragmentada
        - sube la varianza
        - gamma chico subajusta
        - arma/forma/aparecen islas/burbujas
        - frontera rodea/encierra/pega cada punto
        - radio de influencia
        - se arman islas
        - gamma chico frontera más suave
    pista: El kernel es exp(−γ·d²). Con γ grande, ¿hasta qué distancia «se parecen» dos puntos?
    explicacion: >-
      Con γ grande cada punto necesita su propia campana, y casi todos terminan siendo vectores de soporte. Pero eso
      solo no prueba que memorice: el panel de γ chico también tiene muchos, porque subajusta y muchos puntos violan el
      margen. Lo que los distingue es la brecha entre entrenamiento y validación.

  - id: svm-figura-c
    tipo: figura
    conceptos: [parametro-c]
    figura: svm-c
    maqueta: svm
    consigna: ¿Qué hace un C grande con las violaciones del margen, y qué provoca eso?
    respuesta: Penaliza más las violaciones, así que el margen es más angosto. Sobreajusta y pierde en validación.
    rubrica:
      ideas:
        - idea: Las violaciones cuestan más, y se toleran menos
          frases:
            - penaliza más/mucho
            - tolera/permite menos/pocas
            - no tolera/permite violaciones/errores
            - no las tolera
            - menos violaciones
            - violaciones caras
            - las hace caras
            - cuestan más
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
            - bien/alto/perfecto/100/todo en entrenamiento + mal/bajo en validación
      errores:
        - error: invertiste el efecto de C
          frases:
            - margen ancho
            - más regularización
            - tolera/permite más
            - penaliza menos
            - penaliza más los pesos
            - violaciones cuestan menos
            - violaciones baratas
            - margen grande
            - sube el sesgo
          explicacion: C es el precio de violar el margen. Va al revés que λ, y más C es menos regularización.
        - error: creíste que un C grande deja más soportes
          frases: [más soportes/vector_de_soporte]
          explicacion: Con un margen más angosto quedan menos puntos sobre él o adentro.
      tambien_vale:
        - menos soportes/vector_de_soporte
        - frontera compleja/irregular
        - baja el sesgo
        - acierta todo el entrenamiento
        - frontera se retuerce/deforma/adapta
        - clasificar bien todos los puntos
        - clasificar bien el entrenamiento
        - penaliza los errores
    pista: C multiplica a las violaciones en el costo. ¿Qué panel hace cualquier cosa con tal de no errar?
    explicacion: >-
      Con C chico violar el margen sale barato: el margen se ensancha, casi todos los puntos quedan adentro y son
      vectores de soporte, y el modelo subajusta. Acá el que memoriza es el que tiene menos soportes: contarlos no
      alcanza, hay que comparar entrenamiento con validación.
