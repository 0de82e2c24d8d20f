lecciones:
- concepto: elegir-k
  pregunta: clustering-op-tabla-de-inercias
  maqueta: agrupamiento
  alias: [método del codo, elbow method, número de clusters, cantidad de grupos, K óptimo]
  dudas:
  - cuántos clusters le pido a k-means
  - cómo se lee el gráfico del codo
  - por qué no elijo el k de menor inercia
  - qué hago si el codo y la silhouette no coinciden
  - por qué la inercia siempre baja con más grupos
  pantallas:
  - |
    # El problema
    k-medias te pide K, y vos no sabés cuántos grupos hay. Tienta probar varios y elegir el de menor inercia. Pero con
    un centroide más, los puntos siempre pueden quedar más cerca de alguno. Con un grupo por punto, la inercia es 0 y
    no aprendiste nada.

    # La idea
    No mires cuánto vale la inercia, sino cuánto baja con cada grupo nuevo:
    | K | 1 | 2 | 3 | 4 | 5 |
    | Inercia | 500 | 100 | 80 | 65 | 55 |
    | Bajó | – | 400 | 20 | 15 | 10 |

    Separar dos grupos de verdad la baja mucho; partir uno que ya era compacto, poco. El codo, donde la curva se
    dobla, es el último K con caída grande: acá, 2.

    La otra guía es la silhouette media. Esa sí castiga partir de más, porque quedan grupos pegados. Por eso de ella
    se busca el máximo.
  - |
    # Un ejemplo
    @figura codo 1
    @lectura
  - |
    # La trampa
    El codo y la silhouette son heurísticas: reglas prácticas, sin garantía. Con datos reales la curva puede no tener
    codo, o cada una puede sugerir otro K sin que haya un error. Miden cosas distintas: la inercia, solo qué tan
    apretados están los grupos; la silhouette, también qué tan separados.

    Si no coinciden, mirá los grupos de cada candidato y decidí según para qué los querés. Si vas a fabricar remeras y
    solo podés hacer tres talles, siete grupos no te sirven, por buena que sea su silhouette.
