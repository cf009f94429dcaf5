/** @import { Words } from "./english.js" */
import { howToPlay } from "./spanish-help.js";
import { story } from "./spanish-story.js";

/** @type {Words} */
export const spanish = {
  ...story,
  code: "es-419",
  name: "Español",
  howToPlay,
  labels: {
    title: "Dominó",
    newGame: "Nuevo juego",
    howToPlay: "Cómo se juega",
    settings: "Ajustes",
    language: "Idioma",
    pace: "Ritmo de la computadora",
    yourTiles: "Tus fichas",
    draw: "Robar",
    pass: "Pasar",
    endTurn: "Terminar",
    hint: "Pista",
    undo: "Deshacer",
    review: "Repasar",
    earlier: "Anterior",
    later: "Siguiente",
    enlarge: "Ampliar",
    fit: "Ajustar a la mesa",
    scoreSheet: "Hoja de anotación",
    round: "Ronda",
    total: "Total",
    opponent: "Rivales",
    levels: "Niveles",
    styles: "Estilos de juego",
    players: "Jugadores",
    seed: "Semilla del reparto",
    optional: "opcional",
    start: "Repartir",
    savedGames: "Sigue un juego guardado",
    unreadable: "Un juego que esta versión no puede leer",
    abandonTitle: "¿Borrar este juego?",
    abandonNote: "Se perderá su puntuación, y no podrás volver a él.",
    keep: "Conservarlo",
    abandon: "Borrar",
    loading: "Preparando la mesa…",
    goThere: "Seguir desde allí",
    retry: "Reintentar",
    detail: "Detalles, en inglés",
    cancel: "Cancelar",
    close: "Cerrar",
    undoHelp:
      "La pista muestra la probabilidad de ganar la ronda con cada jugada (o la partida, si eso cambia el orden), solo con lo que tú puedes ver. Deshacer retira tu última jugada, pero no un robo ni una ronda terminada. Después de la ronda, Repasar te muestra tus errores. Toca el marcador para ver la hoja de anotación.",
    handHelp:
      "Toca una ficha que no se puede jugar para saber por qué. Para ordenar tu mano, arrastra una ficha, o elígela con Re Pág y Av Pág y muévela con Mayús y una flecha.",
    keysHelp:
      "Teclas: las flechas eligen la ficha o la punta, Enter la juega y Esc cancela. D roba, P pasa, H da una pista, U deshace, S muestra la anotación, R repasa y N reparte la siguiente ronda.",
  },
  groups: {
    classic: "Clásicos",
    caribbean: "Del Caribe",
    party: "De dos a ocho",
    counting: "Sumando las puntas",
    elsewhere: "Otras mesas",
  },
  presets: {
    draw: { name: "Con robo", note: "Roba hasta que una ficha sirva." },
    block: { name: "Sin robo", note: "El que no lleva, pasa." },
    partnership: { name: "En parejas", note: "Dos parejas, a 100 tantos." },
    "puerto-rican": { name: "Puertorriqueño", note: "Parejas, a 200. Cuentan todas las manos." },
    cuban: { name: "Cubano", note: "Parejas, con el doble nueve, a 100." },
    pernambucano: {
      name: "Pernambucano",
      note: "Parejas, a 6. La última ficha decide los tantos.",
    },
    "all-fives": { name: "Cincos", note: "A 250. Haz que las puntas sumen múltiplos de 5." },
    dominican: { name: "Dominicano", note: "Parejas, a 200. Premios por capicúa y por pases." },
    "puerto-rican-500": {
      name: "Puertorriqueño 500",
      note: "Parejas, a 500. Premios, capicúa y chuchazo.",
    },
    jamaican: {
      name: "Jamaiquino",
      note: "Parejas. Gana seis rondas sin que los otros ganen una.",
    },
    kozel: {
      name: "Kozel",
      note: "Parejas. El que pierde carga con sus puntos, y con 101 pierde la partida.",
    },
    "fives-and-threes": {
      name: "Cincos y treses",
      note: "A 61 exactos. Haz que las puntas sumen múltiplos de 3 o de 5.",
    },
    "mexican-train": {
      name: "Tren mexicano",
      note: "Doble doce, 13 rondas. Cada uno arma su tren; gana quien se queda con menos puntos.",
    },
    "chicken-foot": {
      name: "Pata de gallina",
      note: "Doble nueve, 10 rondas. Cada doble se abre en tres; gana quien se queda con menos puntos.",
    },
  },
  opponents: {
    random: { name: "Al azar", note: "juega cualquiera" },
    heaviest: { name: "Botagorda", note: "suelta las más altas" },
    tracker: { name: "Atento", note: "lleva la cuenta" },
    learned: { name: "Autodidacta", note: "aprendió solo" },
    expert: { name: "Experto", note: "piensa por adelantado" },
  },
  levelNotes: { 1: "principiante", 4: "aficionado", 7: "fuerte", 10: "experto" },
  level: (level) => `Nivel ${level}`,
  houseRules: (name) => `${name}, reglas de la casa`,
  paces: { slow: "Lento", normal: "Normal", fast: "Rápido" },

  tooOld:
    "Este navegador es muy antiguo para la mesa, que necesita WebAssembly con recolección de basura (WasmGC): Chrome 137, Firefox 131, Safari 18.4 o posteriores.",
  notLoaded: "No se pudo cargar la mesa. Revisa la conexión.",
  failed: "Algo salió mal. El juego sigue como estaba.",
  notKept:
    "El almacenamiento del navegador está lleno o desactivado. Puedes seguir, pero el juego se pierde al cerrar esta pestaña.",
  unreadable:
    "Un juego guardado está dañado, o es de una versión más nueva. Quedó intacto, y aparece en Nuevo juego.",
  playedElsewhere: "Este juego siguió en otra pestaña. Si juegas aquí también, se guardan los dos.",
  quoted: (typed) => `«${typed}»`,
  didYouMean: (word) => `¿quisiste decir «${word}»?`,
  notUnderstood: (parts) => `Esto no se entendió en la dirección, y quedó fuera: ${parts}.`,
  unknown: {
    rules: (name) => `No hay ningún juego llamado ${name}. Elige uno en Nuevo juego.`,
    opponent: (name) => `No hay ningún jugador llamado ${name}. Elige uno en Nuevo juego.`,
  },
  badOptions: {
    rules: (spec) => `No se puede jugar con las reglas ${spec}.`,
    opponent: (spec) =>
      `La mesa no admite ${spec}. Solo un nivel lleva opción, de level:n=1 a level:n=10.`,
  },
  badSeed: (seed) =>
    `${seed} no es una semilla. Usa un número entero; sirve cualquiera de hasta 18 cifras.`,
};
