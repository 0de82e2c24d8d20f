# One term, or it would read as the variance within the groups.
glosario:
  sinonimos:
    varianza entre grupos: [varianza entre clusters, varianza intergrupo, varianza intercluster]
