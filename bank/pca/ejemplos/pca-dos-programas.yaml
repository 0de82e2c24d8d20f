respuesta:
- correctas:
  - el signo es arbitrario
  - Misma recta, sentido opuesto.
  - v y -v son la misma direccion
  - Los autovectores se definen salvo signo.
  - es el mismo eje dado vuelta
  - Multiplicar por −1 no cambia la varianza.
  - solo cambia el sentido, explican lo mismo
  - Los dos vectores definen la misma dirección y capturan igual varianza; el signo no importa.
  - uno es el otro por -1, los scores se invierten pero la componente es la misma
  - Si v es autovector de la covarianza, −v también, con el mismo autovalor.
  - pca encuentra una recta, para q lado apunta la flecha da igual
  - "No son componentes distintas: es una sola, con la orientación invertida."
  - la svd tiene ambiguedad de signo y cada libreria elige uno
  - Las proyecciones quedan espejadas, con idéntica dispersión, así que ambos son válidos.
  - son opuestos, estan sobre la misma linea y los dos tienen norma 1
  - El signo global es una convención; importan los tamaños y los signos relativos.
  - generan el mismo subespacio y reconstruyen igual
  - Var(Xv) = Var(−Xv), por lo que los dos maximizan la varianza.
  - la direccion es la misma, el signo de los loadings no esta determinado
  - Una componente principal es una dirección, y un vector y su opuesto describen la misma. Solo cambian de signo todos los scores, sin alterar la varianza explicada.
  - creo que estan bien los dos porque es la misma recta recorrida al reves, como una calle que la podes caminar para un lado o para el otro
  - La solución de PCA siempre es única salvo un factor −1. Además, la reconstrucción no cambia, porque el signo del loading se compensa con el del score.
  - si dibujas los dos vectores quedan alineados, uno para arriba y otro para abajo, y proyectar en cualquiera desparrama los puntos exactamente igual
  - "Son soluciones equivalentes: negar todos los pesos a la vez refleja el eje pero no lo mueve, y cuál se devuelve depende de la implementación."
  - no es que uno se equivoco, al maximizar varianza se eleva al cuadrado y el menos desaparece, entonces positivo o negativo es indistinto
  incorrectas:
  - texto: Distinta recta, mismo sentido.
    error: creíste que son componentes distintas
  - texto: v y -v son direcciones perpendiculares
    error: creíste que son componentes distintas
  - texto: Los dos vectores definen direcciones distintas que capturan igual varianza por casualidad.
    error: creíste que son componentes distintas
  - Multiplicar por −1 vuelve negativa la varianza.
  - Si v es autovector de la covarianza, −v también, con el autovalor opuesto.
  - uno es el otro por -1, y los scores quedan identicos, con el mismo signo
  - El signo es arbitrario, así que (0,6; −0,8) también sería la misma componente.
  - es la misma recta, aunque la version positiva explica un poco mas de varianza
  - Misma dirección con sentido opuesto, lo que muestra que uno de los programas no centró los datos.
  - texto: el signo da igual, uno es pc1 y el otro es pc2
    error: creíste que son componentes distintas
  - texto: cayeron en minimos locales distintos
    error: creíste que son componentes distintas
  - texto: Hay dos primeras componentes diferentes.
    error: creíste que son componentes distintas
  - texto: PCA arranca de una inicialización aleatoria, como k-medias, y cada programa puede converger a un óptimo local diferente; por eso salen componentes distintas y las dos son aceptables.
    error: creíste que son componentes distintas
  - un programa estandarizo los datos y el otro no, y como al estandarizar siempre aparecen valores negativos los loadings le quedan con el signo menos
  - Uno de los programas devuelve la dirección de máxima varianza y el otro la de mínima, que es la opuesta, y cualquiera de las dos sirve como PC1.
  - cualquier vector de norma 1 es una primera componente valida para esos datos
  - Los loadings son arbitrarios y cada programa puede poner los valores que quiera.
  - en uno la correlacion entre los atributos es positiva y en el otro negativa
  - Es un error de redondeo.
  - Los dos vectores tienen norma 1.
  - los loadings son los pesos de cada atributo en la componente principal
  - El segundo atributo pesa más que el primero en esa componente.
  - los dos programas pueden estar bien con los mismos datos
  - Hay que dibujar los dos vectores y proyectar un punto.
  - depende del programa
  - loadings signo vector pc1 programa
  - Los dos resultados son correctos aunque los números que muestran sean diferentes.
  - PCA cae en mínimos locales.
  - son ortogonales.
  - los dos suman 1,4.
  - "Con todas las componentes, PCA es solo una rotación de los ejes: conserva el 100 % de la varianza."
- correctas:
  - Si v es autovector, −v también.
  - mismo eje con sentido opuesto, los scores solo se espejan
  - PCA encuentra una recta y da igual para qué lado pongas la flecha, la varianza proyectada es la misma.
  - las componentes estan definidas salvo signo
  - multiplicar por −1 no cambia la dirección ni lo que explica.
  incorrectas:
  - PCA cae en mínimos locales distintos según la inicialización.
  - los dos son validos
  - Uno de los programas estandarizó y el otro no, por eso aparecen los negativos.
  - uno es PC1 y el otro PC2
  - "Son rectas ortogonales, con la misma varianza: el signo es arbitrario."
  - es la misma recta, solo cambia el signo de la varianza
- correctas:
  - "Los autovectores están definidos salvo el signo: ambos dan la misma dirección y la misma varianza."
  - es la misma línea recorrida para el otro lado.
  - uno es el otro multiplicado por menos uno, así que es el mismo eje y explica lo mismo. Los scores salen con el signo cambiado y la reconstrucción queda igual.
  - "No son componentes distintas: solo cambia el sentido."
  - v y −v son el mismo eigenvector up to sign.
  - es la misma direcion con el signo al reves
  incorrectas:
  - PCA arranca de una inicialización aleatoria y cae en distintos mínimos locales, así que cada programa puede dar una dirección cualquiera.
  - Los dos vectores tienen norma uno.
  - "Es otra recta, con el mismo signo: la varianza es arbitraria."
  - El signo es arbitrario. Por eso (0,6; −0,8) también sería correcto.
  - "Es la misma recta, con la varianza opuesta: el signo es arbitrario."
- correctas:
  - el signo de un autovector es arbitrario
  - es la misma dirección con sentido opuesto
  - v y -v explican la misma varianza
  - Multiplicar por -1 solo da vuelta los scores, el eje es el mismo
  - Los dos vectores están sobre la misma recta. PCA no fija para qué lado apunta.
  incorrectas:
  - PCA es aleatorio y cada vez da direcciones distintas
  - Son ortogonales, así que explican la misma varianza.
  - el signo es arbitrario, por eso (0,6; −0,8) también estaría bien.
  - uno da la dirección de máxima varianza y el otro la de mínima.
