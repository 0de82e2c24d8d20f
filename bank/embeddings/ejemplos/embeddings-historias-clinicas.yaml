respuesta:
- correctas:
  - El dominio es distinto.
  - el vocabulario medico no aparece en noticias
  - hereda el dominio de su corpus
  - Las palabras se usan con otro sentido.
  - faltan terminos tecnicos y siglas
  - domain shift, otra jerga
  - cultivo en un diario es soja, no bacterias
  - El embedding refleja el uso de las palabras en noticias, y en medicina el vocabulario y los significados cambian.
  - muchas palabras clinicas no las vio nunca o las vio en otro contexto
  - "Mismo idioma no es mismo dominio: la terminología médica queda mal representada."
  - positivo en las noticias es algo bueno y en un analisis puede ser una enfermedad
  - Los textos vienen de otra distribución, así que convendría reajustarlo con historias clínicas.
  - los medicos escriben con abreviaturas y nombres de drogas q quedan fuera del vocabulario
  - Se puede reutilizar, pero rinde menos porque aprendió relaciones propias del lenguaje periodístico.
  - creo q no xq los contextos de un diario no se parecen a los de un hospital
  - Los vectores dependen del corpus de origen, que acá trata de temas muy diferentes.
  - es otro tipo de texto, con lexico especializado, necesita fine tuning
  - Las similitudes aprendidas en prensa pueden no calzar con el ámbito de la salud.
  - aprendio de politica y futbol, no sabe q disnea y falta de aire son lo mismo
  - Un embedding resume cómo se usa cada palabra en los textos con que se entrenó. En las historias clínicas hay siglas y tecnicismos ausentes de las noticias, y otras palabras tienen una acepción distinta.
  - por mas que sea español, un medico y un periodista no hablan igual, operacion o cuadro quieren decir otra cosa, asi que los vectores no te van a servir tanto
  - La transferencia funciona mejor cuanto más se parecen el corpus original y el de destino. Acá difieren mucho, por lo que siempre habría que validarlo frente a uno entrenado con textos biomédicos.
  - algo puede ayudar pero le van a faltar un monton de palabras del rubro y ademas las que tiene estan ubicadas segun como se usan en los diarios
  - El significado que capturan los vectores es específico del campo en el que se aprendieron; los diagnósticos y fármacos son raros en la prensa y sus representaciones resultan pobres.
  - el preentrenado se lleva puesto el tema y el registro de sus datos, y las historias clinicas son un mundo aparte con sus propias expresiones
  - otro dominio, otro vocabulario
  - No conoce la jerga médica.
  incorrectas:
  - texto: Un embedding no se puede reutilizar.
    error: creíste que un embedding no se puede reutilizar
  - texto: solo sirve para la tarea exacta con q se entreno
    error: creíste que un embedding no se puede reutilizar
  - texto: Los embeddings preentrenados quedan atados al conjunto de datos original y nunca pueden aplicarse a otros textos, por lo que en cada proyecto hay que entrenarlos de nuevo desde cero.
    error: creíste que un embedding no se puede reutilizar
  - texto: siempre hay q entrenar desde cero, transferir no funciona
    error: creíste que un embedding no se puede reutilizar
  - El dominio es el mismo.
  - el vocabulario medico aparece igual en noticias
  - no hereda el dominio de su corpus
  - Las palabras se usan con el mismo sentido en todos lados.
  - "Mismo idioma es mismo dominio: la terminología médica queda bien representada."
  - Sirve mejor todavía, porque las noticias están bien redactadas.
  - Cambia el dominio, y un embedding preentrenado no se puede reajustar.
  - faltan terminos medicos, pero se arregla agrandando la dimension de los vectores
  - El vocabulario es otro, así que no comparten ni una palabra y acierta siempre al azar.
  - la jerga es distinta y eso lo perjudica, aunque ademas el embedding se adapta solo al leer las historias clinicas sin que tengas que entrenar nada
  - las historias clinicas estan en otro idioma
  - El problema es que las historias clínicas son más largas que las noticias y el embedding tiene una dimensión fija, de modo que no entran todas las palabras en el vector.
  - creo que falla porque las historias clinicas no tienen etiquetas
  - Anda peor porque sobreajustó por tener demasiados datos.
  - no sirve porque los datos de los pacientes son privados y el embedding no puede procesar informacion confidencial, si fueran publicos andaria exactamente igual de bien
  - Los preentrenados convienen cuando hay pocas etiquetas.
  - los embeddings pueden tener sesgos de genero
  - Un embedding preentrenado puede usarse congelado, como un conjunto de atributos, o puede seguir entrenándose junto con el resto de la red.
  - no sirve igual de bien
  - Habría que reajustarlo.
  - la medicina es mas delicada
  - noticias corpus dominio idioma vectores
  - Lo único que importa es el idioma.
  - por mas que sea otro rubro, un medico y un periodista usan las palabras igual, el problema es solo que hay menos historias clinicas que noticias
  - La transferencia funciona mejor cuanto más difieren el corpus original y el de destino, y estos dos se parecen demasiado.
  - texto: Los vectores solo tienen sentido dentro de la red que los entrenó, y no pueden pasarse a otro modelo aunque los textos sean del mismo tema.
    error: creíste que un embedding no se puede reutilizar
  - le van a faltar palabras del rubro pero no importa, word2vec les deduce el significado exacto sin haberlas visto nunca
- correctas:
  - es otro dominio, la jerga médica casi no aparece en noticias.
  - palabras como "positivo" o "cuadro" significan otra cosa en medicina
  - Los vectores reflejan el corpus donde se entrenaron; con siglas y fármacos va a andar mal sin fine-tuning.
  - "Hay domain shift: mismo idioma no es mismo vocabulario ni mismos contextos."
  - muchos términos clínicos quedarían fuera de vocabulario.
  - aprendio el uso periodistico de las palabras, no el clinico
  incorrectas:
  - las historias clínicas son confidenciales.
  - un embedding nunca se puede reutilizar en otra tarea
  - los textos tienen distinto largo.
  - El embedding no hereda el dominio de su corpus, así que los términos médicos faltan.
  - "El embedding hereda el dominio: los términos médicos tienen el mismo sentido, lo que falla es el idioma."
