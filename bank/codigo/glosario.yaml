# Words that code critiques need on top of the shared glossary.
glosario:
  sinonimos:
    sobremuestreo: [sobremuestrea, sobre muestreo, oversampling, oversample, oversamplea, upsampling, smote]
    equilibrar: [equilibra, equilibrado, balancea, balancear, balanceo, rebalancea]
    groupkfold: [group kfold, group k fold, stratifiedgroupkfold, groupshufflesplit, leaveonegroupout]
    timeseriessplit: [time series split, timeseriesplit, walk forward]
    gridsearchcv: [gridsearch, grid search, randomizedsearchcv]
    selectkbest: [select k best, kbest]
    simpleimputer: [simple imputer, knnimputer]
    scale: [scale]  # gamma="scale" does not standardise
    # «Está bien» is a verdict on a script; a loose «bien» or «mejor» is not. It still counts as «mejor».
    impecable: [está bien, está todo bien, todo bien, está bien hecho, está perfecto, lo veo bien, todo ok, está ok]
    mejor: [está bien, está todo bien, todo bien, está bien hecho, está perfecto, lo veo bien, todo ok, está ok]
    # «A después de B» and «A y después B» are opposite orders: a phrase with «detrás de» asks for the first.
    detrás de: [después de, luego de, tras]
    después: [después de, luego de]
