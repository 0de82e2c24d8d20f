respuesta:
- correctas:
  - reduce el sobreajuste
  - Baja la varianza a cambio de algo de sesgo.
  - regulariza, menos overfitting
  - Deja de ajustar el ruido.
  - modelo mas simple, generaliza mejor
  - Coeficientes más chicos, menos varianza.
  - memoriza menos el train
  - Al penalizar los coeficientes el modelo sigue menos el ruido del entrenamiento y generaliza mejor.
  - si estaba overfitteando, mas lambda le baja la varianza y la validacion mejora
  - Sube un poco el sesgo, pero la varianza puede caer más, y el error total disminuye.
  - le saca flexibilidad asi no se pega tanto a los datos de entrenamiento
  - La multa limita la complejidad, lo que combate el sobreajuste.
  - achica los pesos y el modelo queda menos sensible a la muestra q le toco
  - Se resigna ajuste en entrenamiento para obtener coeficientes más estables, que andan mejor con datos nuevos.
  - tradeoff sesgo varianza, ganas mas por la varianza que baja de lo que perdes por el bias
  - "No cambia los datos: restringe el modelo para que no copie particularidades de la muestra."
  - xq evita que sobreajuste, aunque en train erre un poco mas
  - Con más λ el ajuste es más suave y no persigue fluctuaciones casuales.
  - el shrinkage frena el overfit y achica la brecha entre train y val
  - La penalización aparta a los coeficientes del mejor ajuste al entrenamiento, por eso ese error sube. Pero parte de ese ajuste era ruido, y al bajar la varianza el error de validación puede mejorar.
  - creo que si porque justamente para eso esta la regularizacion, para que el modelo no se aprenda de memoria el train y le vaya mejor con datos que no vio
  - "Cuando hay sobreajuste, contraer los coeficientes reduce la variabilidad del modelo entre muestras. La mejora no dura siempre: con λ enorme, además, empeoran los dos errores."
  - con lambda chico los pesos se hacen enormes para pasar por todos los puntos, si lo subis se calman y capta la tendencia general en vez del ruido
  - Un modelo menos flexible erra algo más en lo que vio, pero depende menos de esos casos puntuales, y eso es lo que cuenta fuera de la muestra.
  - cambias un poco de sesgo por bastante menos varianza, y la validacion lo agradece
  incorrectas:
  - texto: baja el sesgo a cambio de varianza
    error: invertiste el efecto de la regularización
  - texto: Subir λ le da más flexibilidad al modelo, que así capta mejor el patrón.
    error: invertiste el efecto de la regularización
  - texto: Un λ mayor significa menos penalización, de modo que los coeficientes pueden crecer libremente, el sesgo disminuye y el modelo deja de subajustar en validación.
    error: invertiste el efecto de la regularización
  - texto: achica los datos
    error: confundiste qué achica Ridge
  - texto: Ridge reduce la varianza de los atributos, y con datos menos dispersos se predice mejor.
    error: confundiste qué achica Ridge
  - texto: lambda elimina los outliers y el ruido del dataset, por eso la validacion da mejor
    error: confundiste qué achica Ridge
  - aumenta el sobreajuste
  - Coeficientes más grandes, menos varianza.
  - si estaba subajustando, mas lambda le baja el sesgo y la validacion mejora
  - Sube un poco la varianza, pero el sesgo puede caer más, y el error total disminuye.
  - modelo mas complejo, generaliza mejor
  - Baja la varianza, y por eso subir λ siempre mejora la validación, sin límite.
  - reduce el overfitting porque deja varios coeficientes exactamente en cero
  - Hay menos sobreajuste, ya que bajan a la vez el sesgo y la varianza.
  - regulariza y generaliza mejor, y el error de train tambien baja
  - Ridge ajusta los coeficientes usando el conjunto de validación, y cuanto mayor es λ más peso les da a esas filas frente a las de entrenamiento, por lo que un error baja y el otro sube.
  - creo que lambda es la tasa de aprendizaje y si la subis converge mas rapido a un minimo mejor
  - "Los dos errores se mueven siempre en sentidos opuestos: si uno sube, el otro baja."
  - es pura casualidad del reparto, lambda no afecta la generalizacion
  - Ridge penaliza la suma de los cuadrados de los coeficientes.
  - lambda se elige con validacion cruzada
  - Antes de aplicar Ridge conviene estandarizar, porque la multa depende de la escala de cada atributo.
  - Lasso anula coeficientes y Ridge no.
  - puede mejorar la validacion aunque empeore el entrenamiento
  - pensa que le pasa a cada componente del error
  - Son errores distintos y puede pasar.
  - ridge lambda sesgo varianza multa
  - baja el sesgo y sube la varianza.
  - λ es un hiperparámetro.
  - baja la varianza y también baja el sesgo.
  - Es tan flexible que ajusta el ruido de la muestra, así que generaliza mal.
  - Elige la de margen máximo, la más alejada de los puntos más cercanos. Así generaliza mejor a datos nuevos.
- correctas:
  - reduce el overfitting.
  - cambias un poco de sesgo por bastante menos varianza
  - Con coeficientes más chicos deja de seguir el ruido de train y generaliza mejor.
  - Si el modelo estaba sobreajustado, restringirlo lo hace ajustar peor lo visto pero mejor lo nuevo. Si te pasás subajusta.
  - la penalización lo vuelve menos sensible a la muestra.
  - "regulariza: modelo mas simple que memoriza menos"
  incorrectas:
  - lleva coeficientes exactamente a cero y elimina variables.
  - subir λ siempre mejora la validación
  - λ es la tasa de aprendizaje y converge más rápido.
  - son errores distintos
  - "La multa achica los coeficientes: baja el sesgo y hay menos sobreajuste."
  - "La multa agranda los coeficientes: baja la varianza y hay menos sobreajuste."
- correctas:
  - "Un λ mayor contrae los coeficientes: sube algo el sesgo, pero puede bajar más la varianza."
  - al frenarlo copia menos las casualidades de los ejemplos y le puede ir mejor con casos nuevos.
  - si venía sobreajustando la penalización lo obliga a usar coeficientes más chicos, ajusta peor train pero menos ruido y generaliza mejor. Pasado un punto subajusta, así que λ se elige por validación cruzada.
  - "Ajustar peor el entrenamiento no es malo en sí: se cambia un poco de sesgo por menos varianza."
  - "shrinkage: más bias, menos variance, menos overfitting."
  - achica los coef y baja la variansa
  incorrectas:
  - λ es la tasa de aprendizaje, y al subirla el modelo da pasos más largos y escapa de los mínimos locales.
  - son errores medidos en conjuntos distintos.
  - "La multa achica los coeficientes: baja el sesgo y hay menos subajuste."
  - Achica los coeficientes y baja la varianza. Además Ridge deja varios exactamente en cero.
- correctas:
  - regularizar reduce el overfitting y generaliza mejor
  - sube un poco el sesgo pero baja más la varianza
  - creo que al achicar los pesos deja de ajustar el ruido
  - si venía memorizando, con más lambda se pega menos al train y anda mejor en datos nuevos
  - La penalización simplifica el modelo. Ajusta peor lo que vio pero depende menos de la muestra.
  incorrectas:
  - lambda hace más flexible al modelo
  - "La multa achica los coeficientes: baja el sesgo y sube la varianza"
  - baja la varianza, así que cuanto más grande λ siempre mejor validación
  - Ridge deja en cero exacto los coeficientes inútiles y así selecciona atributos
