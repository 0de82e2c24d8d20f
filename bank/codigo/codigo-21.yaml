tema: embeddings
preguntas:
  - id: codigo-21
    tipo: codigo
    conceptos: [buscar-por-similitud]
    maqueta: coseno
    enunciado: >-
      Se simulan dos embeddings de $caso, E1 y E2, y se decide cuál usar para buscar $pares. La fila i de un lado es la
      pareja de la fila i del otro.
    conclusion: 'El embedding elegido deja las parejas más cerca: es el que mejor las va a encontrar.'
    codigo: |
      import numpy as np
      from sklearn.metrics.pairwise import cosine_similarity

      rng = np.random.default_rng($semilla)
      $datos

      notas = {}
      for nombre, (izq, der) in $e.items():
          S = cosine_similarity(izq, der)
          parejas = S.diagonal().mean()
          resto = S[~np.eye(len(S), dtype=bool)].mean()
          notas[nombre] = parejas
          print(f"{nombre}: parejas {parejas:.2f}, resto {resto:.2f}")
      print("pares:", len(S))
      print("elegido:", max(notas, key=notas.get))
      print(f"su nota: {max(notas.values()):.2f}")
    cambios:
      - donde: notas[nombre] = parejas
        poner: notas[nombre] = np.mean(S.argmax(axis=1) == np.arange(len(S)))
    cifras: [parejas_a, resto_a, parejas_b, resto_b, pares, nota]
    sintoma: parejas_b > parejas_a and resto_b > parejas_b - 0.05 and nota_despues > 0.8
    diagnostico:
      respuesta: Compara cosenos de dos espacios distintos, que no tienen la misma escala.
      rubrica:
        ideas:
          - idea: Compara cosenos de espacios distintos
            frases: [cosenos/similitudes de espacios/embeddings distintos, compara cosenos entre espacios/embeddings,
              cosenos no son comparables, cada espacio tiene su escala, elige por el coseno, ignora el resto,
              no compara con el resto, mira solo el coseno de las parejas, sin comparar con el resto]
        errores:
          - error: culpaste a la norma de los vectores
            frases: [dividir por la norma, vectores largos]
            explicacion: >-
              El coseno ya divide por las normas.
        tambien_vale: [en E2 todo se parece, coseno de las parejas, coseno absoluto]
    evidencia:
      lineas: ['notas[nombre] =', parejas = S, print("elegido]
      cifras: [resto_b, parejas_b, resto_a]
      lectura: >-
        En E2 las parejas dan $parejas_b, pero dos cualesquiera dan $resto_b; en E1 son $parejas_a contra $resto_a.
    impacto:
      respuesta: >-
        En E2 todos los vectores se parecen, así que un coseno alto no distingue a las parejas. La conclusión no vale:
        se elige el peor embedding.
      rubrica:
        ideas:
          - idea: En E2 todo da un coseno alto
            frases: [todos se parecen, todo cerca, resto/todos coseno alto, no distingue las parejas, misma dirección,
              parejas igual al resto, cada espacio tiene su escala, resto también da $resto_b]
          - idea: 'La conclusión no vale: se elige el peor embedding'
            frases: [conclusión no vale,
              elige el peor/equivocado, conclusión no vale/sirve/válida, E2 no encuentra/sirve, búsqueda falla,
              E2 no discrimina/distingue, E2 ... peor, E1 ... mejor]
        errores:
          - error: invertiste los embeddings
            frases: [en E1 todos se parecen, en E1 todo se parece a todo, E2 ... mejor, E1 ... peor]
            explicacion: Es en E2 donde todos los vectores se parecen.
        tambien_vale: [en E2, vectores, conclusión es falsa/incorrecta/errónea/equivocada, conclusión está mal,
          no distingue sinónimos, $parejas_b, E2 parece mejor, E1 ... mejor que E2, E2 ... peor que E1]
    correccion:
      respuesta: >-
        Evaluar cada embedding en la tarea: medir cuántas veces el vecino más cercano es la pareja, o comparar las
        parejas con el resto.
      rubrica:
        ideas:
          - idea: Comparar dentro de cada espacio, con la tarea
            frases: [evaluar/comparar en la tarea/búsqueda, vecino más cercano,
              comparar/diferencia/brecha/margen parejas con el resto, ranking/recall/argmax/aciertos, parejas ... resto,
              restarle/restar/descontar el coseno del resto]
        errores:
          - error: normalizaste los vectores
            frases: [normalizar los vectores, dividir por la norma]
            explicacion: >-
              El coseno ya divide por las normas: da lo mismo.
        tambien_vale: [dentro de cada espacio, 'notas[nombre]', np.mean(S.argmax(axis=1) == np.arange(len(S))),
          elegir E1]
    falsos_arreglos:
      - intento: normalizar los vectores
        cambios:
          - donde: import numpy as np
            poner: |-
              import numpy as np
              from sklearn.preprocessing import normalize
          - donde: |-
              (izq, der)
                  parejas
            poner: |-
              (normalize(izq), normalize(der))
                  parejas
        sintoma: nota_intento == nota
        porque: 'El coseno ya divide por las normas: no cambia ninguna cifra.'
    pista: ¿Cuánto da el coseno entre dos cosas que no tienen nada que ver, en cada embedding?
    explicacion: >-
      Midiendo la búsqueda gana E1, con una tasa de aciertos de $nota_despues. Un coseno solo se
      interpreta contra otros del mismo espacio.
    variantes:
      - caso: palabras
        pares: sinónimos
        e: espacios
        semilla: 0
        datos: |-
          base = rng.normal(size=(200, 50))
          espacios = {"E1": rng.normal(base + 0.3, 0.8, (2, 200, 50)),
                      "E2": rng.normal(base + 8, 2, (2, 200, 50))}
      - caso: productos
        pares: publicaciones repetidas
        e: tablas
        semilla: 1
        datos: |-
          rasgos = rng.normal(size=(150, 32))
          a = rng.normal(rasgos + 0.4, 0.6, size=(2, 150, 32))
          b = rng.normal(0.5 * rasgos + 5, 1, size=(2, 150, 32))
          tablas = {"E1": a, "E2": b}
      - caso: preguntas de una mesa de ayuda
        pares: consultas equivalentes
        e: modelos
        semilla: 2
        datos: |-
          forma = (2, 300, 64)
          tema = rng.normal(size=forma[1:])
          modelos = {}
          modelos["E1"] = rng.normal(tema + 0.5, 0.9, forma)
          modelos["E2"] = rng.normal(tema + 7, 2.5, forma)
    salidas:
      - antes: |2
          E1: parejas 0.63, resto 0.05
          E2: parejas 0.94, resto 0.93
          pares: 200
          elegido: E2
          su nota: 0.94
        despues: |2
          E1: parejas 0.63, resto 0.05
          E2: parejas 0.94, resto 0.93
          pares: 200
          elegido: E1
          su nota: 0.97
        intentos:
          - |2
            E1: parejas 0.63, resto 0.05
            E2: parejas 0.94, resto 0.93
            pares: 200
            elegido: E2
            su nota: 0.94
      - antes: |2
          E1: parejas 0.76, resto 0.10
          E2: parejas 0.96, resto 0.95
          pares: 150
          elegido: E2
          su nota: 0.96
        despues: |2
          E1: parejas 0.76, resto 0.10
          E2: parejas 0.96, resto 0.95
          pares: 150
          elegido: E1
          su nota: 0.98
        intentos:
          - |2
            E1: parejas 0.76, resto 0.10
            E2: parejas 0.96, resto 0.95
            pares: 150
            elegido: E2
            su nota: 0.96
      - antes: |2
          E1: parejas 0.61, resto 0.12
          E2: parejas 0.89, resto 0.87
          pares: 300
          elegido: E2
          su nota: 0.89
        despues: |2
          E1: parejas 0.61, resto 0.12
          E2: parejas 0.89, resto 0.87
          pares: 300
          elegido: E1
          su nota: 0.96
        intentos:
          - |2
            E1: parejas 0.61, resto 0.12
            E2: parejas 0.89, resto 0.87
            pares: 300
            elegido: E2
            su nota: 0.89
