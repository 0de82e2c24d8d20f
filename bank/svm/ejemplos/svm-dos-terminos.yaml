respuesta:
- correctas:
  - margen más ancho; ξ mide la violación del margen
  - "Agranda el margen. ξᵢ: cuánto lo invade el punto."
  - maximiza margen, xi es cuanto se mete adentro
  - Crece 2/‖w‖; ξᵢ = máx(0, 1 − y·f(x)).
  - mas margen, y cuanto lo viola cada dato
  - Ensancha la franja; cuánto la traspasa cada observación.
  - amplia el margen; slack = cuanto lo incumple
  - Achicar ‖w‖ ensancha el margen, y cada ξᵢ mide cuánto viola el margen el punto i.
  - con w mas chico el margen es mas grande, y las xi dicen q tanto se paso cada punto del borde del margen
  - Se consigue un margen mayor, porque vale 2/‖w‖. La holgura indica cuánto le falta al punto para quedar fuera del margen.
  - cada ξ es lo que un ejemplo se mete en el margen o del otro lado, y bajar la norma abre el margen
  - "Reducir la norma aumenta el margen. ξᵢ no cuenta errores: es la magnitud de la infracción al margen."
  - la calle se hace mas ancha y cada epsilon mide cuanto se metio ese punto en la calle
  - Minimizar ‖w‖ equivale a maximizar el margen, lo que además regulariza; ξᵢ cuantifica la invasión del margen de cada muestra.
  - creo que se agranda el margen, y la slack es que tan lejos quedo el punto de su lado del margen
  - Se separan más los bordes del margen. Cada ξᵢ es la pérdida hinge de esa observación.
  - menor norma siempre es mayor margen, xi vale 0 si lo respeta y crece cuanto mas lo viola
  - Un margen más amplio; cada ξᵢ es el grado en que ese caso penetra en la zona del margen.
  - achicar w agranda el margen y cada holgura mide cuanto viola el margen ese dato
  - "Como el ancho del margen es inversamente proporcional a ‖w‖, achicarla lo ensancha. Cada ξᵢ mide la violación: cero si el punto respeta el margen, hasta 1 si está adentro y más si está mal clasificado."
  - el primer termino busca q la franja entre las clases sea lo mas gorda posible y el segundo cobra por cada punto segun cuanto se metio en la franja o se paso de largo, eso es xi
  - Las ξᵢ son las variables de holgura, una por observación, y expresan cuánto habría que correrla para que cumpla con el margen. Disminuir ‖w‖ da un margen más grande y mejor generalización.
  - al bajar ||w|| ganas margen, queda mas espacio entre la frontera y los bordes, y cada ξi te dice por cuanto no llega ese punto a cumplir y·f(x) ≥ 1
  - Con una norma menor se obtiene una banda de separación más extensa. A cambio algunos puntos quedan dentro de ella o más allá, y ξᵢ mide la profundidad de esa intrusión. C equilibra ambas cosas.
  - lo que conseguis es aumentar el margen, y las xi miden el error de cada punto respecto del margen, o sea que tanto lo invade aunque este bien clasificado
  parciales:
  - texto: achicar w ensancha el margen
    ideas: [1]
  - texto: Se maximiza el margen, que mide 2/‖w‖.
    ideas: [1]
  - texto: con la norma mas chica la franja queda mas ancha, las xi no me acuerdo
    ideas: [1]
  - texto: Al reducir la norma del vector de pesos los bordes del margen se alejan entre sí, y un margen más amplio suele generalizar mejor a datos nuevos.
    ideas: [1]
  - texto: xi mide cuanto viola el margen
    ideas: [2]
  - texto: Cada ξᵢ indica cuánto se mete ese punto dentro del margen o del lado equivocado.
    ideas: [2]
  - texto: lo de w no se, la holgura es lo q le falta al punto para llegar a su borde del margen
    ideas: [2]
  - texto: Las ξᵢ valen cero para los puntos que respetan el margen y crecen a medida que lo invaden; si superan 1, el punto quedó mal clasificado.
    ideas: [2]
  incorrectas:
  - texto: margen más angosto; ξ mide la violación del margen
    error: invertiste la relación entre ‖w‖ y el margen
  - texto: Achicar ‖w‖ reduce el margen, y cada ξᵢ mide cuánto viola el margen el punto i.
    error: invertiste la relación entre ‖w‖ y el margen
  - texto: Achicar ‖w‖ ensancha el margen, y cada ξᵢ mide cuántos puntos violan el margen.
    error: creíste que una holgura cuenta puntos
  - texto: con w mas chico el margen es mas grande, y las xi dicen q tan lejos esta cada punto del centro de su clase
    error: confundiste la holgura con otra cantidad
  - texto: "Reducir la norma aumenta el margen. ξᵢ no es una magnitud: vale 1 si hay error y 0 si no."
    error: confundiste la holgura con otra cantidad
  - menor norma siempre es mayor margen, xi vale 0 si lo viola y crece cuanto mas lo respeta
  - Se agranda el margen y ξᵢ mide la violación, que solo es positiva en los puntos mal clasificados.
  - mas margen, lo que hace que sobreajuste mas, y xi es cuanto lo invade cada punto
  - Ensancha el margen; ξᵢ mide cuánto lo viola cada punto y además es un hiperparámetro que elige el usuario.
  - texto: el margen crece xq es igual a 2 por ||w||, y la holgura es cuanto se mete el punto
    error: invertiste la relación entre ‖w‖ y el margen
  - texto: Al achicar ‖w‖ el margen se vuelve más estrecho y la frontera se ajusta con más precisión a los datos, mientras que cada ξᵢ mide cuánto se aparta el punto de ese margen.
    error: invertiste la relación entre ‖w‖ y el margen
  - texto: achicando w se consigue el margen mas ancho posible y cada xi es la cantidad de observaciones de la clase i que quedaron mal clasificadas, por eso despues se suman todas
    error: creíste que una holgura cuenta puntos
  - texto: Achicar ‖w‖ lleva a cero los pesos de los atributos irrelevantes, y cada ξᵢ es la probabilidad que el modelo le asigna a ese punto de pertenecer a la clase equivocada.
    error: confundiste la holgura con otra cantidad
  - texto: mas margen; xi es el peso de cada atributo
    error: confundiste la holgura con otra cantidad
  - C regula el equilibrio entre los dos términos del objetivo.
  - el margen blando sirve cuando las clases se solapan y no se pueden separar con una recta
  - El problema es convexo.
  - achicar w minimiza el primer termino y cada xi es lo que se suma en el segundo
  - norma margen holgura pesos costo
  - Achicar ‖w‖ deja el margen más angosto y ξ mide cuánto viola el margen.
  - Ensancha el margen y ξ mide la probabilidad de la clase.
  - El margen se ensancha y ξ mide cuántos puntos violan el margen.
- correctas:
  - margen mas ancho; xi es cuanto se mete el punto en el margen
  - El margen es 2/‖w‖, así que crece. ξ es la holgura, lo que le falta al punto para quedar del lado correcto del margen.
  - agrandas el margen, y cada ξ es la hinge loss de ese ejemplo
  - Con w más chico la calle entre las clases se ensancha. Las ξ valen cero si el punto la respeta y crecen cuanto más la invade o se pasa al otro lado.
  - maximizar el margen / tamaño de la violacion de cada dato
  - Más margen. ξᵢ = max(0, 1 − yᵢf(xᵢ)).
  parciales:
  - texto: Al achicar ‖w‖ se agranda el margen.
    ideas: [1]
  incorrectas:
  - Se reducen los errores, y ξ es el peso de cada atributo.
  - margen mas ancho, ξ es la probabilidad de error del punto
  - Se consiguen menos vectores de soporte, y cada ξ mide la distancia de ese punto al centro de su clase.
  - Achicar ‖w‖ angosta el margen. Cada ξᵢ mide cuánto viola el margen ese punto.
  - Achicar ‖w‖ ensancha el margen. Cada ξᵢ mide por cuánto le sobra margen a ese punto.
- correctas:
  - Margen más ancho; violación del margen.
  - "Minimizar ‖w‖ maximiza el margen, y cada ξᵢ es la holgura: cuánto invade el punto i el margen o el lado incorrecto."
  - Se agranda la franja libre entre los dos grupos, y cada una de las otras dice cuánto se metió ese punto donde no debía.
  - "El ancho es 2 sobre la norma, así que con w chico la calle queda más ancha. Cada ξ dice cuánto se pasó ese punto de su borde: cero si cumple, más de uno si quedó mal clasificado. C decide cuánto pesa una cosa contra la otra."
  - "Achicar w no achica el margen, lo agranda. ξ no cuenta errores: mide cuánto lo viola cada punto."
  - margin = 2/‖w‖ crece; ξ_i = slack = max(0, 1 − y_i·f(x_i)).
  - agranda el marjen, y xi es cuanto se mete cada punto adentro dl margen
  parciales:
  - texto: Cada ξᵢ mide cuánto viola el margen ese punto.
    ideas: [2]
  - texto: Al achicar la norma de w se ensancha el margen, porque la distancia entre los dos hiperplanos de soporte es 2/‖w‖, y una franja más ancha suele dar un clasificador menos sensible a perturbaciones.
    ideas: [1]
  - texto: Se ensancha el margen. Las ξ no me acuerdo qué eran.
    ideas: [1]
  incorrectas:
  - Al achicar ‖w‖ se eliminan atributos irrelevantes dejándolos en cero, y cada ξᵢ es la probabilidad de que ese punto pertenezca a la clase positiva.
  - Son los dos términos del objetivo, y C regula el equilibrio entre ellos.
  - Se ensancha el margen y ξᵢ mide la violación de cada punto. Todo punto con ξᵢ > 0 está mal clasificado.
  - Achicar ‖w‖ ensancha el margen, y cada ξᵢ mide cuánto viola el margen cada atributo.
- correctas:
  - un margen más grande, y xi es cuánto se mete el punto en el margen o del otro lado
  - Se maximiza el margen; las ξ son las holguras, cuánto incumple cada ejemplo
  - Creo que el margen se agranda, y cada ξ dice qué tanto le falta al punto para respetarlo
  - El ancho es 2/‖w‖ así que crece; ξ vale 0 si el punto está bien afuera y aumenta cuanto más invade
  - Con w chico la calle es más ancha. Cada ξ es la violación del margen de ese dato. Si pasa de 1 está mal clasificado.
  parciales:
  - texto: Se agranda el margen
    ideas: [1]
  incorrectas:
  - Achicar ‖w‖ angosta el margen; cada ξ mide cuánto lo viola el punto
  - Se ensancha el margen, y cada ξ vale 1 si el punto está mal clasificado y 0 si no
  - Ensancha el margen, así que hay menos violaciones; ξ mide la distancia de cada punto a la frontera
