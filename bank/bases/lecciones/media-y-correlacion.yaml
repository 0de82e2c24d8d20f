lecciones:
- concepto: media-y-correlacion
  pregunta: bases-cuenta-dispersion
  alias:
  - promedio
  - desvío estándar
  - varianza de un atributo
  - standard deviation
  - mean
  - correlación de Pearson
  - sigma
  - rho
  dudas:
  - cómo se calcula la varianza
  - diferencia entre varianza y desvío
  - qué significa una correlación negativa
  - divido por n o por n menos 1
  - correlación cero quiere decir que no hay relación
  - la correlación es la pendiente
  pantallas:
  - |
    # El problema
    Ana se sacó 6, 6 y 6. Beto, 3, 6 y 9. Los dos tienen media 6 (la suma dividida por n, la cantidad de valores),
    pero no se parecen. Falta un número que diga cuánto se desparraman los valores.

    # La idea
    Medí cuánto se aparta cada nota de Beto de su media: −3, 0 y 3. Si promediás eso, los signos se cancelan; por
    eso primero se eleva al cuadrado. El promedio de los cuadrados es la varianza, σ² («sigma cuadrado»):
    $ varianza = Σ (x − media)² / n = (9 + 0 + 9)/3 = 6
    Ahí x es cada valor y Σ significa «sumá todos». Como la varianza queda en puntos al cuadrado, su raíz te
    devuelve a las unidades originales. Es el desvío, σ:
    $ desvío = √6 ≈ 2,45
    Beto suele estar a unos 2,45 puntos de su media. El desvío de Ana es 0.

    El curso divide por n, salvo en un tema posterior, PCA, donde usa n − 1.
  - |
    # Dos columnas a la vez
    ¿Quien estudia más horas saca más nota? Dibujá un punto por alumno. La correlación, ρ («ro»), dice cuánto se
    parece esa nube a una recta, de −1 a 1:
    | ρ | La nube | Por ejemplo |
    | cerca de 1 | casi una recta que sube | horas de estudio y nota |
    | cerca de 0 | ni sube ni baja | talle de zapatilla y nota |
    | cerca de −1 | casi una recta que baja | faltas y nota |

    El signo da el sentido, y la distancia al 0, la fuerza: −0,8 es una relación más fuerte que 0,3.

    # La trampa
    La correlación no tiene unidades ni es la pendiente: 0,8 no quiere decir 0,8 puntos más por hora. Y solo ve
    rectas: una nube en forma de U puede dar 0, aunque una columna determine por completo a la otra.
