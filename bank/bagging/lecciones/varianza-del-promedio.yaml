lecciones:
- concepto: varianza-del-promedio
  pregunta: bagging-cuenta-varianza
  maqueta: varianza
  alias:
  - rho
  - correlación entre árboles
  - piso de la varianza
  - ρσ²
  - variance of the average
  - fórmula de la varianza del bosque
  dudas:
  - cómo calculo la varianza de un bosque
  - por qué no es sigma cuadrado sobre B
  - qué pasa con infinitos árboles
  - qué es rho en la fórmula
  - cuántos árboles necesito para llegar a una varianza
  - conviene sumar árboles o bajar la correlación
  pantallas:
  - |
    # El problema
    Si promediar baja la varianza, ¿con un millón de árboles llega a cero? No: todos salen de la misma tabla, y en
    parte se equivocan juntos. Es como encuestar a mil personas que leen el mismo diario.

    # La idea
    - σ² («sigma cuadrado») es la varianza de un árbol solo.
    - ρ («ro») es la correlación entre las predicciones de dos árboles: 0 si varían cada uno por su lado, 1 si son
    copias.
    - B es la cantidad de árboles.

    Una fracción ρ de la varianza es común a todos y el promedio no la toca. El resto, 1 − ρ, es propio de cada uno y
    queda dividido por B:
    $ Var(promedio) = ρ·σ² + (1 − ρ)·σ²/B

    Probá los extremos: con ρ = 0 queda σ²/B, y con ρ = 1 queda σ², como si tuvieras un solo árbol.
  - |
    # Un ejemplo
    Diez árboles, con σ² = 9 y ρ = 0,3 (mtry es una perilla que viene más adelante):
    @calc varianza --sigma2 9 --rho 0,3 --b 10

    Con 100 árboles da 2,763: ya casi toca el piso. En cambio, con esos 100 y ρ = 0,1 da 0,981. Cuando hay muchos
    árboles, lo que rinde es bajar ρ.
  - |
    # Cuántos árboles hacen falta
    Con los mismos σ² = 9 y ρ = 0,3, querés una varianza de 3,1 o menos.
    1. El piso se lleva 0,3·9 = 2,7. Te quedan 3,1 − 2,7 = 0,4.
    2. El segundo término es 0,7·9/B = 6,3/B, y tiene que caber en 0,4.
    3. B ≥ 6,3/0,4 = 15,75. Redondeá para arriba: 16 árboles.

    Si te pidieran 2,5, no habría B que alcance: está debajo del piso.

    # La trampa
    Contestar σ²/B, que acá con 10 árboles daría 0,9 en vez de 3,33. Esa fórmula vale para modelos sin correlación, y
    los de un bagging comparten buena parte de sus filas. Fijate también si el dato es σ o σ²: si te dan el desvío σ =
    3, la varianza es 9.
