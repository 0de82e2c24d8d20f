respuesta:
- correctas:
  - también saca; sirve si uno anterior queda redundante
  - Puede quitar atributos ya elegidos que dejaron de aportar.
  - agrega y elimina, util con variables correlacionadas
  - Descarta los que se volvieron innecesarios al entrar otros.
  - permite sacar features q ya no suman
  - Suma y resta atributos; sirve cuando hay redundancia.
  - remueve una vieja si las nuevas la cubren
  - Después de cada incorporación revisa si conviene eliminar alguno. Sirve cuando un atributo elegido al principio pasa a ser redundante.
  - ademas de agregar puede sacar, sirve cuando una variable que entro primero ya no aporta xq otras explican lo mismo
  - Intercala pasos hacia atrás, útil si algo que era bueno al inicio pierde utilidad con los atributos posteriores.
  - se puede arrepentir y tirar una columna, por ej entra superficie total y despues cubierta y descubierta la hacen sobrar
  - Hacia adelante nunca quita; la híbrida sí, y eso ayuda cuando los nuevos contienen la información de uno viejo.
  - hace forward y backward a la vez, entonces si una feature queda obsoleta por las que vinieron despues la borra
  - Puede deshacer una elección y retirar un predictor, lo que conviene si hay colinealidad y el primero deja de ser significativo.
  - si entro x1 y luego x2 y x3 juntas lo reemplazan, la hibrida puede sacar x1
  - "No es exhaustiva: solo añade la opción de quitar un atributo cuando ya no mejora el ajuste dados los demás."
  - reevalua las que ya metio y excluye las que quedaron de mas, sirve con atributos que repiten informacion
  - Tras agregar un atributo puede quitar otro; sirve cuando uno que entró antes deja de aportar.
  - puede volver atras y sacar variables, viene bien cuando una anterior se vuelve inutil al combinar otras
  - En la selección hacia adelante lo que entra queda para siempre. La híbrida, en cada paso, también prueba eliminar alguno de los que ya están, y le sirve cuando la combinación de los que llegaron después vuelve prescindible a uno anterior.
  - creo que la diferencia es q no solo mete variables sino que tambien las puede ir sacando, y eso esta bueno cuando la primera que elegiste parecia la mejor pero con las otras adentro ya no te agrega nada
  - Alterna agregar con podar. Si dos o tres atributos se solapan, el que ganó el primer paso puede terminar sobrando en el quinto, y la híbrida lo descarta. Igual no garantiza el mejor subconjunto.
  - stepwise va en las dos direcciones, cada vez que suma una feature chequea si puede dropear alguna, sirve en datasets con features muy correlacionadas donde una termina siendo redundante con el resto
  - Tiene la posibilidad de dar de baja atributos incorporados en pasos previos. Es útil cuando el aporte de uno depende de qué otros hay en el modelo y desaparece al sumar nuevos.
  - la forward siempre crece, en cambio la hibrida puede achicar el conjunto sacando algo que ya estaba, cosa que sirve si lo que agregaste despues ya dice lo mismo que esa columna
  parciales:
  - texto: también puede quitar atributos
    ideas: [1]
  - texto: "Combina pasos hacia adelante con pasos hacia atrás: agrega y elimina."
    ideas: [1]
  - texto: despues de meter una variable se fija si saca alguna de las que tenia, cosa que forward no hace nunca
    ideas: [1]
  - texto: En hacia adelante lo que entra queda para siempre, mientras que la híbrida permite retirar un atributo en cualquier paso de la búsqueda. No sé cuándo conviene.
    ideas: [1]
  - texto: sirve cuando un atributo se vuelve redundante
    ideas: [2]
  - texto: Es útil si una variable que entró al principio deja de aportar al llegar otras.
    ideas: [2]
  - texto: conviene con features muy correlacionadas, donde la primera elegida termina sobrando
    ideas: [2]
  - texto: Le sirve en casos como el de superficie total, que pierde su aporte cuando ya están la cubierta y la descubierta.
    ideas: [2]
  incorrectas:
  - texto: prueba todas las combinaciones posibles
    error: creíste que la híbrida es exhaustiva
  - texto: La híbrida recorre todos los subconjuntos agregando y quitando, de modo que siempre encuentra el óptimo global, algo que hacia adelante no puede asegurar por ser codiciosa.
    error: creíste que la híbrida es exhaustiva
  - texto: Puede quitar los que se vuelven redundantes, y así garantiza el mejor subconjunto.
    error: creíste que la híbrida es exhaustiva
  - texto: Puede quitar filas ya elegidas que dejaron de aportar.
    error: creíste que se quitan filas
  - texto: ademas de agregar atributos saca las observaciones atipicas, sirve cuando hay outliers
    error: creíste que se quitan filas
  - Hacia adelante puede quitar y la híbrida no; sirve cuando uno se vuelve redundante.
  - tambien saca; sirve si uno anterior se vuelve mas importante
  - Tras agregar un atributo nunca quita otro; sirve cuando uno que entró antes deja de aportar.
  - agrega y saca variables redundantes, y por eso ajusta menos modelos que forward
  - Arranca del modelo completo y solo elimina; sirve cuando hay atributos redundantes.
  - "Combina un filtro con un método embebido: primero ordena por correlación y después aplica Lasso sobre los que quedan, lo cual es muy útil cuando hay atributos numéricos y categóricos mezclados."
  - agrega de a varios atributos por paso, sirve para ir mas rapido
  - la hibrida crea variables nuevas combinando las que ya estaban, entonces sirve cuando ninguna columna sola alcanza para predecir y hace falta mezclarlas como en pca
  - saca atributos al azar para no sobreajustar
  - Hacia adelante parte del modelo vacío y suma el atributo que más baja el RSS.
  - las dos son wrappers codiciosos
  - El tamaño final se elige con BIC o con validación cruzada.
  - lo que fue mejor en el primer paso lo sigue siendo en el quinto?
  - Es más completa y flexible, sirve en situaciones más complejas.
  - Después de cada incorporación revisa si conviene eliminar alguno, y quita siempre el último que entró. Sirve cuando hay más filas que columnas en la tabla.
  - creo que la diferencia es q la hibrida usa dos modelos distintos para elegir las variables, y eso esta bueno cuando no sabes si el problema es lineal o no
  - Puede retirar un predictor que quedó redundante, pero a diferencia de hacia adelante lo decide sin ajustar ningún modelo, solo con correlaciones.
  - en la forward lo que entra puede salir despues, en cambio en la hibrida queda para siempre, y sirve cuando las variables estan muy correlacionadas
  - Alterna agregar con quitar, y descarta en cada paso el atributo que más aporta para darles oportunidad a los que todavía no entraron.
  - Prueba todos los subconjuntos y garantiza el óptimo.
  - Combina un filtro con un wrapper.
  - Saca filas cuando son redundantes.
  - Si hay otros atributos correlacionados con él, el bosque saca de ellos la misma información y el crédito se reparte.
- correctas:
  - tambien saca variables, util cuando una deja de aportar al entrar otras
  - Revisa las que ya entraron y puede eliminarlas. Sirve con atributos correlacionados.
  - mezcla pasos forward y backward; cuando hay redundancia
  - Se puede arrepentir. Si al principio metió x1 y después x2 y x3 juntas explican lo mismo, la descarta, mientras que hacia adelante la arrastra hasta el final.
  - permite quitar, por si una elegida temprano queda de mas
  - Deshace inclusiones anteriores, lo que ayuda si las nuevas variables ya cubren esa información.
  parciales:
  - texto: Además de agregar atributos, puede quitarlos.
    ideas: [1]
  incorrectas:
  - Prueba todos los subconjuntos, sirve cuando hay pocos atributos.
  - combina dos metodos y sirve cuando uno solo no alcanza
  - Crea atributos nuevos combinando los existentes, y sirve cuando la relación no es lineal.
  - Después de agregar un atributo, no puede quitar otro. Sirve cuando uno se vuelve redundante.
  - Puede quitar un atributo después de agregar. Sirve porque así garantiza el mejor subconjunto.
- correctas:
  - Puede sacar atributos que quedaron redundantes.
  - Tras cada incorporación evalúa eliminar variables ya incluidas; es útil cuando alguna deja de aportar por las que entraron después.
  - Se puede arrepentir y sacar una columna que ya había puesto, cuando con las nuevas esa pasa a sobrar.
  - La de adelante nunca saca nada, y la híbrida después de agregar revisa si puede quitar alguno. Sirve si el primero que entró queda explicado por otros dos que entran después. Igual sigue sin garantizar el óptimo.
  - "No solo agrega: también quita, y eso ayuda cuando hay atributos correlacionados y uno viejo queda de más."
  - "Stepwise: mete backward steps, útil si una feature anterior se vuelve redundant."
  - tmb puede sacar, sirve si uno q ya entro qeda redundnate
  parciales:
  - texto: Además de agregar el mejor atributo en cada paso, revisa todos los que ya estaban en el modelo y puede eliminar alguno, mientras que hacia adelante lo que entra queda para siempre.
    ideas: [1]
  - texto: Sirve cuando un atributo que entró antes se vuelve redundante.
    ideas: [2]
  - texto: Puede quitar atributos; no recuerdo cuándo sirve.
    ideas: [1]
  incorrectas:
  - La híbrida prueba todos los subconjuntos posibles combinando PCA con un filtro, y sirve cuando hay millones de atributos porque es la más barata.
  - Es una mezcla de dos métodos y suele andar mejor.
  - La selección hacia adelante puede quitar un atributo y la híbrida no. Sirve cuando uno se vuelve redundante.
  - Puede quitar un atributo que se volvió redundante. Así garantiza encontrar el mejor subconjunto.
  - Después de agregar un atributo, puede quitar otro. Sirve cuando uno que entró antes se vuelve imprescindible.
- correctas:
  - también puede sacar variables, sirve si una queda redundante al entrar otras
  - Elimina atributos ya elegidos, útil cuando hay features correlacionadas
  - creo que da pasos para atrás, por si alguno del principio dejó de aportar
  - Puede quitar. Si entró A y después B y C juntas ya la explican, saca A
  - Forward nunca deshace. La híbrida revisa y descarta en cada paso. Ayuda cuando una variable vieja ya no suma.
  parciales:
  - texto: puede sacar atributos además de agregarlos
    ideas: [1]
  incorrectas:
  - Puede quitar atributos, así que garantiza encontrar el mejor subconjunto.
  - Puede agregar atributos de a uno; sirve cuando hay más atributos que filas.
  - Combina un filtro con PCA y sirve cuando un atributo se vuelve redundante.
