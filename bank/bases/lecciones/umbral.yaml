lecciones:
- concepto: umbral
  pregunta: bases-op-mover-el-umbral
  maqueta: umbral
  alias: [threshold, decision threshold, punto de corte de la probabilidad, cutoff, compromiso entre precisión y recall]
  dudas:
  - qué pasa con el recall si bajo el umbral
  - "por qué se usa 0,5 para decidir"
  - cómo hago para tener menos falsos negativos
  - subir el umbral siempre mejora la precisión
  - hay que reentrenar para cambiar el umbral
  - cuándo priorizo recall y cuándo precisión
  pantallas:
  - |
    # El problema
    El modelo dice que un cliente se atrasa con probabilidad 0,4. ¿Lo llamás o no? El modelo da un puntaje; pasarlo
    a un sí o un no es una decisión tuya.

    # La idea
    Fijás un umbral y marcás como positivo a todo el que lo alcance. Lo habitual es 0,5, pero podés moverlo sin
    reentrenar. Mirá cinco clientes:
    | Puntaje | 0,1 | 0,3 | 0,4 | 0,6 | 0,9 |
    | ¿Se atrasó? | no | no | sí | no | sí |

    | Umbral | Marca a | Precisión | Recall |
    | 0,8 | 0,9 | 1/1 | 1/2 |
    | 0,5 | 0,6 y 0,9 | 1/2 | 1/2 |
    | 0,35 | 0,4; 0,6 y 0,9 | 2/3 | 2/2 |
  - |
    Cada marca es un cliente; arriba, los que se atrasan. Las × son errores.
    @maqueta umbral umbral=0,3
    @lectura
  - |
    # Hacia dónde moverlo
    Al bajar el umbral, los marcados siguen marcados y se suman otros. No perdés ningún positivo, así que el recall
    sube o queda igual. Al subirlo, baja o queda igual. Decidí según qué error sale más caro:
    | Lo más grave | Priorizás | El umbral |
    | que se escape un positivo (FN): un incendio | recall | se baja |
    | una falsa alarma (FP): acusar a un inocente | precisión | se sube |

    # La trampa
    Con la precisión no hay garantía. Suele caer al bajar el umbral, porque entran casos más dudosos; pero en la
    primera tabla, de 0,5 a 0,35, subió de 1/2 a 2/3: el que entró era positivo.

    El umbral es una decisión más: elegilo con validación, nunca con la prueba.
