respuesta:
- correctas:
  - si es muy grande diverge
  - Puede pasarse del mínimo y oscilar.
  - overshooting, rebota y no converge
  - Un paso enorme salta el mínimo.
  - se pasa de largo
  - Con tasa excesiva el costo puede crecer.
  - zigzaguea y tarda mas o explota
  - Con una tasa demasiado alta los pasos cruzan el mínimo, y el método oscila o diverge.
  - si el lr es muy grande te vas al otro lado del valle y cada vez mas lejos
  - Ayuda hasta cierto punto; más allá, el descenso se vuelve inestable y no converge.
  - en x^2 con eta mayor a 1 cada paso te aleja del minimo
  - "No es por mínimos locales: un paso demasiado largo sobrepasa el óptimo."
  - puede quedar saltando de un lado a otro sin llegar nunca al fondo
  - La convexidad no impide que un salto excesivo termine en un punto más alto que el anterior.
  - con pasos gigantes le erras al minimo y la loss se dispara
  - Si η supera cierto límite, las actualizaciones se amplifican en vez de amortiguarse.
  - xq se saltea el optimo y tiene q volver, va y viene
  - Una tasa exagerada provoca rebotes alrededor del mínimo que demoran o impiden la convergencia.
  - learning rate muy alto puede no converger nunca aunque sea convexa
  - El gradiente solo informa la pendiente del lugar donde uno está. Si el paso es más largo que el ancho del valle, se cae del otro lado, incluso más arriba, y el costo puede aumentar sin límite.
  - creo que no siempre, al principio agrandarla acelera pero si te zarpas empieza a pasarse del minimo y queda rebotando o directamente se va al infinito
  - Que el costo sea convexo asegura que no hay mínimos locales que atrapen, pero no que cualquier tasa funcione. Una muy grande produce oscilaciones y además puede divergir.
  - es como querer embocar una pelota pegandole cada vez mas fuerte, te pasas del hoyo para un lado y despues para el otro y tardas mas que con golpes suaves
  - "Hay un valor intermedio que es el más rápido: por debajo se avanza lento, y por encima se atraviesa el mínimo en cada iteración, con riesgo de alejarse."
  - pasos demasiado largos hacen que corrija de mas y el error suba en vez de bajar
  - Los pasos son tan largos que se pasa del mínimo y rebota.
  incorrectas:
  - texto: queda en un mínimo local
    error: culpaste a los mínimos locales
  - texto: Con una tasa alta el descenso puede quedar atrapado en un mínimo local y no llegar al global.
    error: culpaste a los mínimos locales
  - texto: Las funciones convexas tienen muchos valles, y al agrandar la tasa el algoritmo salta a uno que no es el más profundo y se queda estancado ahí para siempre.
    error: culpaste a los mínimos locales
  - texto: más tasa, pasos más cortos
    error: invertiste el efecto de la tasa
  - texto: Agrandar la tasa achica el paso, así que hacen falta más iteraciones para llegar.
    error: invertiste el efecto de la tasa
  - texto: como el gradiente se divide por el learning rate, si lo subis avanza mas despacio
    error: invertiste el efecto de la tasa
  - si es muy chica diverge
  - Con una tasa demasiado baja los pasos cruzan el mínimo, y el método oscila.
  - si el lr es muy grande te quedas quieto en el punto inicial
  - Con tasa excesiva el costo baja demasiado y se vuelve negativo.
  - Puede pasarse del mínimo, pero solo si el costo no es convexo.
  - oscila y termina cayendo en otro minimo local
  - Un paso grande puede divergir, por eso la tasa más chica siempre llega antes.
  - se pasa de largo porque con tasa alta empieza a sumar el gradiente en vez de restarlo
  - "La tasa de aprendizaje no influye en la velocidad: en un costo convexo el descenso llega siempre al mínimo en la misma cantidad de pasos, que depende solo de los datos."
  - creo que con una tasa mas grande el modelo aprende demasiado y sobreajusta, entonces memoriza el train
  - Cada iteración tarda más en calcularse cuando la tasa es grande.
  - la tasa es la cantidad de epocas asi que agrandarla lo hace mas lento
  - El descenso por gradiente no funciona con costos convexos.
  - En un costo convexo, todo mínimo local es global.
  - los parametros se mueven en contra del gradiente
  - La tasa de aprendizaje es un hiperparámetro, y suele buscarse en una escala logarítmica.
  - Con una tasa muy chica hacen falta muchísimos pasos.
  - agrandar la tasa no siempre hace que llegue antes
  - imagina un paso mas largo que el ancho del valle
  - Depende del problema, hay que elegirla bien.
  - tasa convexo gradiente minimo paso
  - queda atrapado en un mínimo local.
  - una tasa chica diverge.
  - oscila y cae en un mínimo local.
- correctas:
  - puede diverger
  - Si el learning rate es muy alto salta de un lado al otro del valle sin caer en el fondo.
  - overshooting
  - ayuda hasta cierto punto. Después los pasos son tan largos que te pasás y el costo puede hasta crecer, aun en una parábola.
  - con eta muy grande oscila y no converge
  - la convexidad asegura que no hay mínimos locales malos, pero no que un paso enorme no rebote.
  incorrectas:
  - puede quedar atrapado en un mínimo local.
  - no siempre
  - Una tasa más grande hace que el modelo aprenda demasiado rápido y sobreajuste los datos de entrenamiento.
  - la tasa no influye en la velocidad si es convexo
  - Con un paso demasiado chico se pasa del mínimo y puede oscilar o divergir.
  - con un paso grande oscila, aunque al ser convexo nunca puede divergir
- correctas:
  - puede divergir.
  - Una tasa excesiva hace que el algoritmo sobrepase el mínimo y oscile o diverja, aun con costo convexo.
  - si das saltos muy largos te pasás del fondo y quedás rebotando de un lado al otro.
  - hasta cierto punto acelera, pero después cada paso cruza el valle y cae más arriba del otro lado, y no llega nunca. En la práctica se prueban varias tasas en escala logarítmica.
  - La convexidad no te salva de pasarte de largo con un paso enorme.
  - "con learning rate alto hay overshooting: en x2, η > 1 diverge."
  - si es muy grande se pasa y osila
  incorrectas:
  - Con una tasa grande el algoritmo cae en alguno de los muchos mínimos locales malos que tiene un costo convexo y se queda ahí, sin llegar al global.
  - La tasa es un hiperparámetro que hay que elegir con cuidado.
  - Con un paso demasiado chico se pasa del mínimo y puede divergir.
  - Con un paso muy grande puede oscilar o divergir. Eso ocurre porque la tasa alta hace que el costo deje de ser convexo.
  - Con un paso demasiado grande puede divergir, o sea quedarse quieto antes del mínimo.
- correctas:
  - si es muy grande puede divergir
  - salta de un lado al otro del mínimo y no converge
  - con pasos enormes te pasás de largo aunque sea convexa
  - En x2 con tasa 1 rebota entre x y -x para siempre
  - Ayuda hasta cierto punto. Después empieza a oscilar y el costo hasta puede crecer.
  incorrectas:
  - con un paso grande oscila, así que la tasa más chica siempre es la que llega antes.
  - en un costo convexo la tasa no influye en cuánto tarda porque hay un único mínimo.
