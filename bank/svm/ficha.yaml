tema: svm
ficha:
  titulo: Máquinas de vectores de soporte
  idea: >-
    La SVM busca la frontera que deja la franja libre más ancha entre las clases. La determinan únicamente los puntos
    que tocan o invaden esa franja: los vectores de soporte.
  analogia: >-
    Querés abrir la avenida más ancha posible entre dos barrios. El trazado lo deciden las casas de la primera fila;
    las del fondo podrían mudarse sin que cambie nada. C es lo que pagás por cada metro de casa que invadís.
  formulas:
    - "margen blando: minimizar ½·‖w‖² + C·Σ ξᵢ"
    - "hinge: ξᵢ = máx(0; 1 − yᵢ·f(xᵢ)), con yᵢ = ±1"
    - equivale a Σ hinge + λ·‖w‖², con λ = 1/(2C)
    - ancho del margen = 2/‖w‖
    - "RBF: K(x, x′) = exp(−γ·‖x − x′‖²)"
  tablas:
    - titulo: Las dos perillas
      columnas: [Perilla, "Valor chico: más sesgo", "Valor grande: más varianza"]
      filas:
        - [C, "Margen ancho, tolera invasiones", "Margen angosto, sigue los datos"]
        - [γ, "Alcance largo, frontera suave", "Alcance corto, islas"]
  saber:
    - >-
      Con clases superpuestas se admiten violaciones del margen y C les pone precio. Queda pérdida más penalización
      L2, como en Ridge, pero subir C regulariza menos.
    - >-
      Solo los vectores de soporte tienen αᵢ > 0. Borrar otro punto, o moverlo sin que alcance el margen, deja la
      misma solución, con iguales C, γ y escalado (gamma="scale" se recalcula con los datos).
    - >-
      Kernel: en el dual las filas aparecen solo en productos internos. Cambiarlos por K equivale a separar
      linealmente en otro espacio, de dimensión infinita con RBF, sin construirlo. En el original la frontera sale
      curva.
    - "Estandarizá, dentro del pipeline: si no, el atributo de números más grandes acapara la distancia."
    - "C y γ se compensan entre sí: buscalos en una misma grilla, con CV."
    - >-
      Le pesan las muchas filas (memoria del orden de n², tiempo de n² a n³) y, con RBF, no deja coeficientes para
      interpretar.
  trampa: >-
    Diagnosticar solo por la cantidad de vectores de soporte. Tener 153 de 160 delata memorización si además el
    entrenamiento da casi perfecto y la validación mucho peor. Una SVM subajustada también puede usar los 160.
  maquetas: [svm]
