# Right reasons for each figure question, in a student's words. Model-written and model-labelled.
bases-figura-polinomios:
- Porque el grado es muy alto y sigue el ruido. Con datos nuevos el error es grande.
- Se ajusta exactamente a cada punto, entonces sobreajusta y no generaliza.
- Tiene tanta capacidad que copia el ruido; en datos nuevos anda mal.
bases-figura-matriz:
- El dataset está desbalanceado y el modelo casi siempre predice la mayoritaria. El recall es malo.
- Hay muchos más negativos que positivos; oculta que hay muchos falsos negativos.
- Las clases están muy desbalanceadas. Detecta pocos de los que se atrasan.
arboles-figura-profundidad:
- Elegí la de menor error de validación. Si sigue creciendo hace overfitting y la validación empeora.
- Por el mínimo de la curva de validación; más hondo empieza a ajustar ruido.
- Mínimo error de validación; si sigue creciendo se aprende el ruido.
boosting-figura-etapas:
- Me quedo donde la validación es mínima. Las que siguen sobreajustan al ruido.
- Menor error de validación. Después solo baja el de entrenamiento, es sobreajuste.
- Corto cuando el error de validación vuelve a subir, porque las etapas que siguen sobreajustan.
redes-figura-epocas:
- Tomo la época de menor pérdida en validación. Después memoriza los datos de entrenamiento.
- Parada temprana en el mínimo de validación; luego sobreajusta.
- La de mejor validación. Después hay sobreajuste.
seleccion-figura-tamano:
- El mínimo de validación. La de entrenamiento siempre baja, aunque los atributos no sirvan.
- Donde el error de validación es menor, porque el de train nunca aumenta al sumar variables.
- Elijo el mínimo en validación, ya que el RSS de entrenamiento siempre baja.
bagging-figura-fronteras:
- El árbol hace cortes perpendiculares a los ejes y quedan rectángulos. El bosque es el promedio de muchos árboles.
- Cada split usa una sola variable. El random forest junta varios árboles y queda más suave.
- El árbol corta con un umbral sobre un atributo, por eso son cajas. El bosque vota entre muchos árboles.
bagging-figura-miembros:
- Boosting es secuencial y sigue ajustando los residuos hasta sobreajustar. El bosque promedia, baja la varianza y se estabiliza.
- En el bosque los árboles son independientes y se promedian; en boosting cada uno corrige al anterior.
- Boosting va corrigiendo residuos y acaba ajustando ruido. El bosque promedia árboles y reduce varianza.
svm-figura-gamma:
- Reduce el alcance de cada punto, la frontera queda muy irregular y sobreajusta.
- Cada punto solo influye a sus vecinos más cercanos, hay overfitting.
- La influencia queda localizada, se forman burbujas y sobreajusta.
svm-figura-c:
- Penaliza mucho los errores, margen más chico, sobreajusta.
- Las violaciones salen caras, entonces se ajusta al ruido y generaliza peor.
- Las penaliza más, el margen se hace angosto y el modelo sobreajusta.
redes-figura-tasas:
- Con pasos tan grandes se saltea el mínimo y la pérdida rebota.
- Los saltos son enormes, oscila alrededor del mínimo sin converger.
- Porque da pasos demasiado grandes y se saltea el mínimo.
cnn-figura-mapas:
- Detecta bordes verticales. Da 0 en las regiones uniformes porque los pesos se cancelan.
- Diferencias entre la columna izquierda y la derecha. Si son iguales la resta da 0.
- Bordes verticales. En zonas lisas las dos columnas se cancelan.
clustering-figura-nucleo-y-arco:
- K-means solo encuentra grupos convexos y corta el arco. DBSCAN usa densidad, así que sigue la forma.
- K-medias minimiza la distancia a los centroides; DBSCAN conecta regiones densas y deja los outliers como ruido.
- K-medias va por distancia al centroide y arma grupos redondos. DBSCAN va por densidad.
clustering-figura-anillos:
- Por la menor distancia entre un punto de cada grupo. El outlier queda solo porque es lo más lejano.
- Distancia mínima. Une los anillos primero y el atípico queda aislado.
- Mira el par de puntos más cercano, y el outlier está tan lejos que queda aparte.
clustering-figura-lunas:
- K-medias busca grupos compactos alrededor de los centroides. No se arregla, las lunas no son convexas.
- Minimiza la inercia. No, cambiar la inicialización no ayuda.
- Supone grupos esféricos. No, la inicialización no cambia eso.
clustering-figura-dos-dendrogramas:
- El simple une por el vecino más cercano y va encadenando puntos. Ward minimiza la varianza y forma grupos parejos.
- 'Enlace simple: encadenamiento, escalera. Ward: grupos compactos y balanceados.'
- El simple encadena puntos de a uno; Ward junta lo que menos sube la varianza.
clustering-figura-corte:
- Corté en el salto de altura más grande. La altura mide la distancia entre los clusters fusionados.
- Donde hay más espacio sin fusiones. Mide qué tan lejos están los grupos.
- Por el salto más grande; la altura es la distancia entre los grupos fusionados.
clustering-figura-elegir-k:
- En la inercia el codo, y en el otro el silhouette más alto.
- La inercia se aplana a partir de ahí y la silueta es máxima.
- Hay un codo en la inercia y un pico en la silhouette.
clustering-figura-elegir-eps:
- Miré el codo. Con un eps menor casi todo es ruido, con uno mayor todo queda en un mismo grupo.
- 'Donde empieza a subir de golpe. Chico: todo ruido. Grande: un único cluster.'
- La rodilla. Con ε menor hay mucho ruido, con ε mayor los grupos se fusionan.
pca-figura-scree:
- Puedo descartar información que predice la clase, porque PCA no usa la etiqueta.
- PCA maximiza la varianza sin mirar la clase, y una componente de poca varianza puede separar las clases.
- Perder información de la clase, ya que PCA no mira las etiquetas.
pca-figura-direcciones:
- La primera es la de mayor varianza; la segunda, la perpendicular a esa.
- La PC1 es donde los datos más varían y la PC2 es ortogonal.
- La primera captura la máxima varianza y la segunda es perpendicular a ella.
embeddings-figura-consulta:
- Miré el ángulo entre cada vector y Q. No influye el módulo.
- El que está más alineado con Q; la longitud no importa.
- El menor ángulo con Q; la norma no influye.
seleccion-figura-dos-estimaciones:
- Porque eligió los atributos usando todos los datos, también los de validación. Es fuga.
- 'Hay leakage: la selección ya vio las etiquetas de validación, entonces sobreestima.'
- La selección vio los datos de validación, hay fuga.
comparacion-figura-folds:
- Cuando la diferencia de medias está dentro del desvío. Elijo el más sencillo.
- Si las barras de error se superponen. Desempato por costo o interpretabilidad.
- Cuando sus rangos se pisan. Elijo el más simple.
