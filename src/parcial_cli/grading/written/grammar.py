"""The closed word classes of Spanish: what negates, what ends a clause, and what carries no claim."""

from enum import IntEnum, auto


class Role(IntEnum):
    GLUE = auto()  # dropped
    NOT = auto()  # negates the rest of its clause
    WITHOUT = auto()  # negates what follows it, never the subject
    NOR = auto()  # opens a negated clause
    PAUSE = auto()  # opens a clause
    THAT = auto()  # opens a clause about the word before it
    OR = auto()  # opens a clause that keeps the negation
    STOP = auto()  # opens a sentence
    INSTEAD = auto()  # opens the clause that corrects a negated one
    IF = auto()  # opens a clause that supposes rather than claims
    BESIDES = auto()  # opens a further claim, which may borrow from the clause before even across a stop
    GAP = auto()  # admits not knowing


def _listed(text: str) -> list[str]:
    return [entry.replace("_", " ") for entry in text.split()]


ARTICLES = frozenset(_listed("el la los las"))
PREPOSITIONS = frozenset(_listed("a al de en por con para"))
# After one of these, «y» is the label and not a conjunction.
BEFORE_LABEL = frozenset(_listed("con de la a sin en sobre mira mirar mirando usa usar usando ve ver ignora ni"))
MORE, LESS = frozenset(_listed("mas mucho mucha muchos muchas")), frozenset(_listed("menos poco"))
QUANTIFIERS = MORE | LESS | frozenset(_listed("mayor mayores menor menores"))
FIRST, SECOND = frozenset(_listed("primero primera 1ro")), frozenset(_listed("segundo segunda 2do"))
OTHER = frozenset(_listed("otro otra"))
# Before one of these, «no se» is «no sé».
AFTER_NOT_KNOWING = frozenset(_listed("que cual cuales si como bien cuanto quien nada mas porque explicar decir"))
ABSOLUTES = frozenset(_listed("siempre nunca jamas garantiza garantizado asegura excepcion cualquier imposible"))
NOT_INFINITIVES = frozenset(_listed("azar lugar par primer tercer cluster outlier scaler learner encoder"))

_CLASSES = {
    Role.GLUE: """
        el la los las lo le les un una unos unas uno de a en con por para sobre entre hacia desde hasta segun como que
        se me te nos su sus tu tus mi mis vos yo ella ellos ellas este esta estos estas ese esa esos esas eso esto
        aquel aquella aquellos aquellas cual cuales cuyo cuya cuyos cuyas quien quienes donde ahi alli aca alla aqui
        es son ser sea sean era eran fue fueron sera seria serian siendo sido fuese estan estar estaba estaban este
        esten estaria estas estando hay haber habia habria ha han has haya hayan hubiera tiene tienen tener tenes
        tenga tengan tengas tenia tenian tendria tendrias tengo teniendo tenemos tuvo hace hacen hacer haces hago haga
        haria hacia haciendo hizo hacerlo hacerla hacerle hacemos hiciste haberlo haberla haberlos tenerlo puede
        pueden podes poder podria podrian podia podian pudo pueda puedo podemos podrias va van vas voy ir iba vaya da
        dan dar dando dio daria darle das queda quedan quedar quedo quedaron quedas quedando quede queden quedaria
        quedarte quedes quedate hicieron hagas habian hubieras dieron estuviera ponele
        quedarse quedaste debe deben deberia deberias debes suele suelen tiende tienden termina terminan
        terminas resulta resultan ya muy tan tanto bastante casi re super recien nomas che etc algo algun alguna
        alguno seguramente medio_que un_poco un_poquito un_monton mas_o_menos no_solo no_solamente sobre_todo
        mas_que_nada mas_bien a_lo_sumo por_lo_menos al_menos a_lo_mejor tal_vez quizas quiza capaz_que creo creo_que
        me_parece supongo en_general en_realidad en_el_fondo en_principio a_traves a_partir respecto mediante via tipo
        onda digamos basicamente principalmente simplemente practicamente justamente generalmente normalmente
        realmente directamente claramente obviamente probablemente posiblemente esencialmente fundamentalmente obvio
        justo respectivamente tambien aun todavia cada propio propia dicho dicha es_cierto_que es_verdad_que se_trata
        consiste the of is to entre_si ello tenias estarias quedarias terminarias proviene dado dada un_poco_mas
        ¿ ¡ % $ # & @ / \\ [ ] { } ^ · × ~ ≈ = °
    """,
    Role.NOT: """
        no nunca jamas tampoco ningun ninguna ninguno nadie nada not deja_de dejan_de dejar_de no_es_cierto_que
        no_es_verdad_que es_falso_que no_es_que no_es_porque no_porque no_significa_que no_implica_que
        no_quiere_decir_que ≠ imposible
    """,
    Role.WITHOUT: "sin evita evitan evitar evitas evitando ahorra ahorras ahorrar ahorrandote impide",
    Role.NOR: "ni en_vez_de en_lugar_de a_diferencia_de",
    Role.PAUSE: """
        , : ( ) → - – — + y e porque pues ya_que dado_que puesto_que debido_a asi_que asique entonces por_eso
        por_lo_tanto por_lo_que por_ende mientras mientras_que en_cambio pero con_lo_cual de_modo_que de_manera_que
        por_ejemplo ej asi and
    """,
    Role.THAT: "o_sea osea es_decir",
    Role.OR: "o u",
    Role.STOP: ". ; ! ? ...",
    Role.INSTEAD: "sino sino_que",
    Role.IF: "si al cuando aunque por_mas_que a_medida_que si_bien",
    Role.BESIDES: "ademas de_hecho encima_de_eso y_de_paso aparte_de_eso es_mas_, incluso y_encima y_aparte",
    Role.GAP: """
        nose no_lo_se no_me_acuerdo ni_me_acuerdo no_recuerdo no_lo_recuerdo ni_idea no_tengo_ni_idea no_me_sale
        me_olvide no_estoy_seguro no_estoy_segura no_sabria no_lo_estudie no_la_estudie no_lo_entendi no_entendi
        no_los_se no_llegue no_tengo_idea no_sabria_decir no_lo_vi te_la_debo te_lo_debo no_me_lo_acuerdo
        no_me_la_acuerdo no_lo_tengo_claro no_la_se no_me_viene se_me_fue no_se_me_ocurre tengo_dudas
        no_estoy_seguro_de no_la_tengo no_lo_tengo no_me_quedo_claro no_lo_pongo no_lo_ubico no_me_animo
        no_me_las_acuerdo no_me_los_acuerdo no_las_se no_la_recuerdo no_las_recuerdo me_lo_confundo me_los_confundo
        no_lo_repase no_la_repase
    """,
}
ROLES = {entry: role for role, entries in _CLASSES.items() for entry in _listed(entries)} | {"\n": Role.STOP}
