respuesta:
  correctas:
    - si hay otro atributo correlacionado lo reemplaza
    - Puede ser redundante con otras columnas.
    - features correlacionadas se reparten la importancia
    - Otra variable aporta la misma información.
    - pasa con columnas duplicadas
    - "Por colinealidad: los demás lo suplen."
    - tiene un gemelo q lo cubre
    - Si hay otros atributos correlacionados con él, el bosque saca de ellos la misma información y el error casi no sube.
    - cuando lo mezclas el modelo se apoya en otra feature parecida y no empeora
    - Con variables muy correlacionadas el crédito se divide, y ninguna parece imprescindible por separado.
    - ponele altura en cm y en pulgadas, permutas una y queda la otra
    - No significa que no sirva, sino que su información está repetida en otros predictores.
    - si varios sensores miden lo mismo, romper uno no cambia casi nada
    - La permutación mide el aporte dadas las demás columnas; si alguna es casi una copia, ese aporte es chico.
    - xq puede haber variables redundantes q compensan cuando desordenas esa
    - Los árboles pueden usar un sustituto muy asociado a él, por lo que barajarlo afecta poco.
    - con multicolinealidad la importancia se diluye entre las q dicen lo mismo
    - Otros atributos funcionan como proxy y sostienen la predicción; convendría permutarlos en grupo.
    - si esta muy relacionado con otras columnas el bosque se arregla con esas
    - Ocurre cuando existen atributos fuertemente correlacionados. Al permutar uno, los restantes conservan casi la misma señal, el desempeño apenas cae y la importancia resulta baja aunque el atributo sea muy predictivo.
    - creo que si, si tenes varias columnas casi iguales algunos arboles usan una y otros otra, entonces al arruinar una sola la mayoria sigue votando bien y parece que no importaba
    - La medida refleja cuánto depende el modelo de esa columna, no cuánto predice por sí sola. Si hay otras equivalentes depende poco; además, eliminarlas a todas por eso sería un error.
    - no siempre baja el score al hacer shuffle, porque lo que decia esa variable tambien lo dicen otras que estan correlacionadas con ella y el bosque lo recupera de ahi
    - "Basta que la tabla tenga predictores con información solapada: se enmascaran mutuamente, ya que cada uno puede ocupar el lugar del que fue permutado."
    - por ejemplo si estan el sueldo mensual, el anual y el quincenal, los tres predicen barbaro pero mezclas uno y los otros dos te salvan, asi que cada uno da poca importancia
  incorrectas:
    - texto: pasa si tiene pocos valores distintos
      error: confundiste las dos importancias
    - texto: La importancia por permutación favorece a los atributos con muchos valores distintos, de modo que uno binario, aunque sea muy predictivo, queda relegado frente a cualquier variable continua de puro ruido.
      error: confundiste las dos importancias
    - texto: xq la permutacion mide cuanto baja el gini y ese atributo tiene pocos umbrales
      error: confundiste las dos importancias
    - si es independiente de los demas lo reemplazan
    - Ninguna otra variable aporta la misma información.
    - Si está muy correlacionado con la etiqueta, permutarlo no cambia el error del bosque.
    - cuando lo mezclas el modelo se reentrena y aprende el orden nuevo, x eso no empeora
    - Con variables muy correlacionadas el crédito se multiplica, y todas parecen imprescindibles.
    - arboles correlacionados se reparten la importancia
    - Puede ser redundante con otras filas.
    - Hay otros atributos correlacionados que lo reemplazan, así que se pueden eliminar todos sin perder nada.
    - otra columna lo cubre, y ademas eso demuestra q no tiene ninguna relacion con la y
    - Se reparte el crédito con los correlacionados, cosa que nunca pasa con la importancia por impureza.
    - creo que es por las variables correlacionadas, porque al permutar una columna se permutan solas tambien todas las que se le parecen y entonces el efecto se cancela
    - su escala es muy chica
    - Una importancia por permutación baja indica que el atributo es muy bueno, ya que el valor mide el error que comete el bosque al usarlo, y cuanto menor sea ese error, mejor.
    - permutar no cambia los valores, asi q el modelo predice siempre igual
    - Los árboles son invariantes al orden de los valores, por lo que mezclar una columna no los afecta.
    - En un bosque que anda bien todos los atributos tienen importancia baja, porque el promedio de muchos árboles lo vuelve inmune a cualquier alteración de los datos de entrada.
    - se mezcla la columna y se mide cuanto sube el error
    - La importancia por impureza favorece a los atributos con muchos valores distintos.
    - Conviene calcular la importancia por permutación sobre datos que el modelo no vio al entrenar.
    - puede ser muy predictivo y tener importancia baja igual
    - La importancia no siempre refleja todo.
    - depende de como sea el dataset y el modelo
    - permutacion, importancia, atributo, bosque
