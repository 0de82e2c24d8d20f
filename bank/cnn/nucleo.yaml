tema: cnn
preguntas:
  - id: cnn-parametros-imagen
    tipo: vf
    conceptos: [canales-y-parametros]
    maqueta: conv
    enunciado: Duplicar el ancho de las imágenes duplica los parámetros de una capa convolucional.
    veredicto: falso
    respuesta: >-
      Falso. El mismo filtro se reutiliza en todas las posiciones: los parámetros dependen solo del tamaño del filtro,
      de los canales y de la cantidad de filtros.
    rubrica:
      ideas:
        - idea: >-
            El mismo filtro se reutiliza en todas las posiciones: los parámetros dependen solo del filtro y los canales
          frases:
            - pesos/parámetros/filtro/kernel compartidos
            - mismo filtro/kernel/ventanita/ventana/sello
            - mismos pesos en toda/posición
            - depende del filtro/kernel
            - filtro/kernel/ventanita/ventana se desliza/recorre/mueve/barre/pasea
            - parámetros/pesos son del filtro/kernel
            - filtro/kernel y canales
            - filtro/kernel se aplica/pasa más veces
            - k cin/canales cout/filtros
            - solo importa el kernel/filtro
            - mismo sello/molde
            - filtro/kernel sigue siendo el mismo
            - tamaño del filtro/kernel no cambia
      errores:
        - error: creíste que los parámetros dependen de la imagen
          frases:
            - parámetros se cuadruplican
            - se cuadruplican
            - parámetros dependen de la imagen/ancho/píxeles
            - cada posición/píxel tiene su filtro/peso distinto
            - un peso por píxel
            - multiplica por cuatro/4
            - parámetros ... bajan
          explicacion: Una imagen más grande agranda el mapa de salida, no los filtros.
        - error: creíste que una convolución no tiene parámetros
          frases:
            - convolución no tiene/aprende pesos
            - pooling compensa
            - filtros no se aprenden
            - convolucional no tiene parámetros
          explicacion: El que no tiene parámetros es el pooling; los filtros se aprenden.
        - error: creíste que la salida no cambia
          frases:
            - salida/mapa igual
            - parámetros dependen del stride/padding
            - no depende de los canales
            - densa tampoco cambia
            - tampoco cambia operaciones/cómputo/salida
            - tampoco cambian los parámetros y duplicás los canales
            - comparten pesos entre canales
          explicacion: El mapa de salida y el cómputo sí crecen con la imagen.
      tambien_vale:
        - no depende de la imagen/ancho/tamaño
        - salida/mapa sube/duplica/cambia/ancho
        - parámetros/pesos iguales
        - más cómputo/operaciones/cuentas
        - cantidad de filtros
        - canales de entrada
        - tamaño del filtro/kernel
        - toda la imagen
        - densa sube/cambia/depende
        - bias
        - no de la imagen
        - más posiciones/veces
        - ancho no aparece
        - más activaciones
        - no los pesos
        - eso ocurre/pasa en una capa densa
        - filtro 3x3
        - comparten pesos
        - eso sería en una capa densa
        - mismo filtro recorre/desliza toda la imagen/entrada
        - canales de entrada y salida
        - no los parámetros
    pista: ¿Cuántos pesos tiene un filtro de 3×3, y cuántas veces se usa?
    explicacion: >-
      Una capa convolucional tiene filtros × (lado² × canales de entrada + 1) parámetros, y el tamaño de la imagen no
      figura en la cuenta. Crecen el mapa de salida y el cómputo. Una capa densa puesta después de aplanar sí tendría
      más pesos.

  - id: cnn-pocas-imagenes
    tipo: abierta
    conceptos: [fine-tuning, data-augmentation]
    enunciado: >-
      Hay muy pocas imágenes con etiqueta para entrenar una CNN. ¿Qué podés hacer del lado de los pesos iniciales y qué
      del lado de los datos?
    respuesta: >-
      Partir de una red preentrenada y hacer fine-tuning, y aumentar los datos con transformaciones como giros o
      recortes.
    rubrica:
      ideas:
        - idea: Partir de una red preentrenada (transferencia, fine-tuning)
          frases:
            - preentrenada
            - red/pesos/modelo entrenada con otro/otras/muchas/millones
            - pesos de otra red/modelo
            - reusar/copiar/aprovechar/heredar red/pesos/capas
            - red/modelo que ya sabe/aprendió
            - red/modelo que otro/alguien entrenó
        - idea: Aumentar los datos con transformaciones
          frases:
            - augmentation
            - rotar/recortar
            - generar/fabricar/inventar/armar variantes/copias/versiones
            - copias/versiones/variantes modificadas/transformadas/retocadas/movidas
            - transformar/deformar las imágenes
            - aumentar/agrandar/multiplicar con transformaciones
            - cambiar el brillo
            - generar más ejemplos deformando/transformando/modificando
            - multiplicar las fotos y rotar/recortar/correr
      errores:
        - error: creíste que alcanza con inicializar de otra manera
          frases:
            - pesos en cero
            - inicializar al azar
            - pesos al azar
            - xavier
            - más capas/épocas
            - usar ... una red ... más profunda
            - agrandar ... la red
          explicacion: Ninguna inicialización al azar trae conocimiento; una red preentrenada sí.
        - error: confundiste transferencia con aumento de datos
          frases: [fine tuning ... rotar/espejar, augmentation ... preentrenada]
          explicacion: La transferencia reutiliza pesos; el aumento de datos transforma las imágenes.
        - error: aumentaste los datos equivocados
          frases:
            - augmentation/rotar en prueba/validación
            - duplicar/repetir las mismas/iguales imágenes
            - cambiar las etiquetas
            - imágenes de prueba
            - antes de dividir/separar
            - clase/etiqueta nueva
            - aumento solo en prueba/validación
          explicacion: El aumento va solo en entrenamiento, con transformaciones que conserven la etiqueta.
        - error: congelaste las capas equivocadas
          frases: [congelar las últimas]
          explicacion: Se congelan las primeras capas, que son generales, y se reentrenan las últimas.
      tambien_vale:
        - congelar capas
        - congelar las primeras/bajas
        - entrenar las últimas/cabeza
        - solo en entrenamiento
        - conserva la etiqueta
        - ruido/brillo/traslaciones
        - no de cero
        - más datos/imágenes
        - no al azar
        - pesos iniciales
        - dataset grande
        - sin cambiar la etiqueta/clase
        - lado de los datos/pesos
        - no entrenar desde cero
        - backbone
        - cabeza nueva
        - ajustar las últimas capas
        - en entrenamiento
        - para tener más
        - color/brillo/jitter/contraste
        - transformaciones geométricas
        - preentrenada en un conjunto grande
        - inicializar/arrancar con red/pesos preentrenada
        - rotar/recortar las imágenes
        - aumento artificial del conjunto
    pista: Una salida aprovecha trabajo ajeno; la otra le saca más jugo a las imágenes que ya tenés.
    explicacion: >-
      Las primeras capas de una red preentrenada detectan bordes y texturas que sirven para casi cualquier imagen: se
      congelan y se ajustan las últimas. El aumento de datos crea variantes que conservan la etiqueta, y se aplica solo
      al entrenamiento.

  - id: cnn-equivariancia
    tipo: abierta
    conceptos: [equivariancia]
    maqueta: filtro
    enunciado: Al desplazar la imagen de entrada, ¿en qué se distinguen equivariancia e invariancia?
    respuesta: Con equivariancia, la salida se desplaza junto con la entrada. Con invariancia, la salida queda igual.
    rubrica:
      ideas:
        - idea: "Equivariancia: la salida se desplaza junto con la entrada"
          frases:
            - equivariancia salida/mapa/resultado/respuesta/activación/detección se desplaza
            - equivariancia se desplaza igual
            - equivariancia acompaña/sigue
            - equivariancia salida/mapa cambia de la misma forma/manera
            - equivariancia f t x t f x
            - equivariancia salida/mapa/resultado se desplaza igual
            - equivariancia y activación también se va/mueve
            - equivariancia ... se desplaza
        - idea: "Invariancia: la salida queda igual"
          frases:
            - invariancia igual
            - invariancia salida/mapa/resultado/respuesta/predicción igual
            - invariancia no se mueve
            - invariancia no importa/depende dónde/posición
            - invariancia no importa
            - invariancia f t x f x
            - invariancia clavada/quieta
      errores:
        - error: invertiste equivariancia e invariancia
          frases:
            - equivariancia salida/mapa/resultado no cambia
            - equivariancia no cambia
            - invariancia salida/mapa/resultado se desplaza
            - equivariancia no se mueve
            - son lo mismo
            - equivariancia lado contrario
            - invariancia salida cero
            - invariancia ... imagen/entrada ... igual
            - invariancia ... se mueve ... igual
          explicacion: «Equi» es que la salida acompaña el movimiento; «in», que no varía.
        - error: confundiste qué capa aporta cada propiedad
          frases: [convolución es invariante, pooling es equivariante, equivariancia rotación/escala]
          explicacion: La convolución es equivariante a traslaciones; el pooling aporta algo de invariancia.
      tambien_vale:
        - convolución equivariancia
        - pooling invariancia
        - desplazar la imagen/entrada
        - misma cantidad/medida/dirección
        - junto con la entrada
        - mapa de activación
        - corrimientos chicos
        - junto con la imagen
        - pooling global
        - objeto
        - salida igual aunque se desplace la imagen
        - invariancia salida/resultado igual con imagen/entrada
    pista: Si el gato se corre a la derecha, ¿qué pasa con el mapa de activación y qué con la etiqueta «gato»?
    explicacion: >-
      La convolución es equivariante: si el patrón se corre, su activación se corre lo mismo. Invariante es lo que no se
      entera del corrimiento, como debería ser la clase final. El pooling aporta algo de invariancia, solo para
      corrimientos chicos.
