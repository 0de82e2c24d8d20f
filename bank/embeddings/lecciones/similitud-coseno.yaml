lecciones:
- concepto: similitud-coseno
  pregunta: embeddings-op-mas-parecido
  maqueta: coseno
  alias: [cosine similarity, cosine_similarity, coseno, ángulo entre vectores, distancia coseno]
  dudas:
  - cómo se calcula el coseno entre dos vectores
  - qué significa un coseno de 0 o de 1
  - cómo mido si dos palabras se parecen
  - importa el largo del vector
  - por qué se divide por las normas
  - puede dar negativa la similitud
  pantallas:
  - |
    # El problema
    Tenés los embeddings de dos palabras y querés un número que diga cuánto se parecen. Pensalos como flechas desde el
    origen: lo que interesa es hacia dónde apuntan, no cuánto miden.

    # La idea
    El producto interno a·b crece cuando las flechas apuntan para el mismo lado, pero también cuando son largas.
    Dividilo por los dos largos (las normas, ‖a‖ y ‖b‖) y queda solo la dirección: el coseno del ángulo que forman.
    @calc coseno "3 4" "8 6"
  - |
    A la izquierda, cinco palabras como flechas; a la derecha, su coseno con «auto».
    @maqueta coseno
    @lectura
  - |
    # Cómo se lee
    | Vector | Ángulo con (2; 1) | Coseno |
    | (20; 10) | 0°: la misma dirección | 1 |
    | (1; 2) | unos 37° | 0,8 |
    | (−1; 2) | 90°: ortogonales | 0 |
    | (−2; −1) | 180°: opuestos | −1 |

    El más parecido es el de mayor coseno, con su signo: −1 es lo menos parecido. Multiplicar un vector por un número
    positivo no cambia ningún coseno, porque el factor aparece arriba y abajo, y se cancela.

    # La trampa
    Elegir la flecha cuya punta queda más cerca. La punta de (1; 2) está al lado de (2; 1) y la de (20; 10),
    lejísimos; para el coseno gana (20; 10). En un dibujo, mirá el ángulo. Y en la cuenta, dividí por las normas y no
    por sus cuadrados: no te olvides de la raíz.
