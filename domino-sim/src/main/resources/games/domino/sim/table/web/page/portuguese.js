/** @import { Words } from "./english.js" */
import { counted, setSize } from "./english.js";

/** @type {Words["howToPlay"]} */
const howToPlay = (o) => [
  [
    `O jogo tem ${setSize(o)} pedras, e cada um dos ${o.players} jogadores pega ${o.hand}.`,
    o.teams === "true" && "Seu parceiro senta à sua frente.",
    o.redeal !== "0" && `Se uma mão tiver ${o.redeal} carroças ou mais, embaralha-se de novo.`,
  ],
  [
    o.opening === "free"
      ? "Você sai com qualquer pedra."
      : "Sai quem tem a maior carroça (pedra dupla); se ninguém tiver uma, sai a pedra mais pesada.",
    o.target !== "0" &&
      {
        rotate: "Nas rodadas seguintes, a saída passa ao próximo jogador, com qualquer pedra.",
        winner: "Nas rodadas seguintes, sai quem venceu a anterior, com qualquer pedra.",
      }[o.lead],
  ],
  [
    "Na sua vez, encaixe uma pedra numa ponta de mesmo valor. Quem pode jogar tem de jogar.",
    {
      none: "Se não puder, passe.",
      one: "Se não puder, compre uma pedra; se ela não servir ou não houver o que comprar, passe.",
      "until-playable": "Se não puder, compre até uma pedra servir; sem ter o que comprar, passe.",
    }[o.draw],
    o.draw !== "none" && o.reserve !== "0" && `O monte nunca fica com menos de ${o.reserve}.`,
  ],
  [
    o.spinner === "true" &&
      "A primeira carroça, depois de coberta dos dois lados, abre mais duas pontas.",
  ],
  [
    o.fives === "true" &&
      "Se as pontas somarem um múltiplo de 5, você marca essa soma. Carroça na ponta conta as duas metades, e um braço ainda vazio não conta.",
  ],
  [
    "Jogue sua última pedra para bater e vencer a rodada: “Dominó!”",
    "Se todos passarem sem ter o que comprar, o jogo fecha, e vence",
    o.blocked === "hand" ? "a mão mais leve." : "o lado com menos pontos na mão.",
    "Se adversários tiverem essa mesma contagem, dá empate.",
  ],
  [
    {
      opponents: "Quem vence marca os pontos que sobraram com os adversários.",
      difference: "Quem vence marca os pontos dos adversários menos os seus.",
      all: "Quem vence marca os pontos que sobraram em todas as mãos.",
      finish:
        "A vitória vale 1; bater de carroça, 2; de lá-e-lô (uma metade para cada ponta), 3; de cruzada (carroça que serve nas duas pontas), 4.",
    }[o.award],
    o.fives === "true" && "O valor é arredondado para o múltiplo de 5 mais próximo.",
    o.target !== "0" && o.tie === "double" && "Um empate dobra o valor da rodada seguinte.",
    o.target !== "0" && `Vence a partida quem chegar primeiro a ${o.target}.`,
  ],
];

/** @type {Words} */
export const portuguese = {
  code: "pt-BR",
  howToPlay,
  labels: {
    title: "Dominó",
    newGame: "Novo jogo",
    howToPlay: "Como jogar",
    otherLanguage: "EN",
    switchLanguage: "EN: switch to English",
    yourTiles: "Suas pedras",
    draw: "Comprar",
    pass: "Passar",
    hint: "Dica",
    undo: "Desfazer",
    retry: "Tentar de novo",
    rules: "Regras",
    opponent: "Jogadores do computador",
    pace: "Ritmo",
    seed: "Semente, para repetir as pedras (opcional)",
    start: "Começar",
    cancel: "Cancelar",
    close: "Fechar",
    undoHelp:
      "A dica mostra a chance de cada jogada vencer a rodada, só com o que você pode ver. Desfazer volta sua última jogada, mas não uma compra nem uma rodada encerrada.",
    keysHelp:
      "Teclas: ← e → escolhem a pedra, Enter joga, e uma seta escolhe a ponta. D compra, P passa, H dá a dica, U desfaz, N começa a próxima rodada.",
  },
  presets: {
    draw: { name: "Com compra", note: "Dois jogadores. Compre até uma pedra servir." },
    block: { name: "Sem compra", note: "Dois jogadores. Quem não tem pedra que sirva passa." },
    partnership: { name: "Em duplas", note: "Duas duplas, até 100 pontos." },
    "puerto-rican": { name: "Porto-riquenho", note: "Duplas, até 200. Todas as mãos contam." },
    cuban: { name: "Cubano", note: "Duplas, com pedras até o 9-9, até 100." },
    pernambucano: { name: "Pernambucano", note: "Duplas, até 6. A batida define os pontos." },
    "all-fives": { name: "Ponta de cinco", note: "Dois jogadores, até 250. Some múltiplos de 5." },
  },
  opponents: {
    random: "Aleatório: joga qualquer uma",
    heaviest: "Pesado: solta as mais altas",
    tracker: "Atento: conta os naipes",
    expert: "Especialista: pensa adiante",
  },
  paces: { slow: "Lento", normal: "Normal", fast: "Rápido" },
  names: {
    you: "Você",
    computer: "Computador",
    partner: "Parceiro",
    north: "Norte",
    east: "Leste",
    west: "Oeste",
    yourTeam: "Sua dupla",
    otherTeam: "A outra dupla",
  },
  teams: ["Nós", "Eles"],
  ends: { L: "ponta esquerda", R: "ponta direita", U: "ponta de cima", D: "ponta de baixo" },
  openings: {
    highest: "por ter a maior pedra",
    highestDouble: "por ter a maior carroça",
    heaviestTile: "por ter a pedra mais pesada, já que ninguém tem carroça",
    firstSeat: "por ser o primeiro, com qualquer pedra",
    rotation: "pelo rodízio da saída",
    lastWinner: "por ter vencido a última rodada",
    afterTie: "de novo, pois a última rodada empatou",
  },
  headlines: { out: "Dominó!", blocked: "Jogo fechado", target: "Meta atingida!" },
  boneyard: "Monte",
  setAside: "Dorme",
  passed: "passou",
  yourTurn: "Sua vez: escolha uma pedra.",
  mustDraw: "Nenhuma pedra serve: compre.",
  mustPass: "Nenhuma pedra serve: passe.",
  thinking: "Avaliando suas jogadas…",
  chances: "Suas chances de vencer esta rodada",
  lightestHand: "A mão mais leve decide.",
  tie: "Deu empate.",
  nextRound: "Próxima rodada",
  newMatch: "Nova partida",
  gameLost: "O servidor não tem mais aquele jogo, então este é um novo.",
  unreachable: "O servidor não responde. Ele ainda está no ar?",
  refused: (reason) => `O servidor recusou: ${reason}`,
  tiles: (count) => counted(count, "pedra"),
  pips: (count) => counted(count, "ponto"),
  points: (count) => counted(count, "ponto"),
  ties: (count) => counted(count, "empate"),
  tile: (tile) => `Pedra ${tile}`,
  onTable: (tiles) => `${tiles} na mesa`,
  onEnd: (tile, end) => `${tile} na ${end}`,
  endsCount: (count) => `As pontas somam ${count}`,
  toTarget: (target) => `até ${target}`,
  roundsWon: (wins) => `rodadas ${wins}`,
  matchesWon: (wins) => `partidas ${wins}`,
  multiplier: (factor) => `rodada vale ×${factor}`,
  opens: (who, _isYou, why) => `${who} sai, ${why}.`,
  drew: (what) => `comprou ${what}`,
  played: (tile) => `jogou ${tile}`,
  scored: (points) => `marcou ${points}`,
  waitingFor: (who) => `${who} está jogando…`,
  chooseEnd: (tile) => `${tile} em qual ponta?`,
  bestMove: (play, percent) => `Melhor: ${play}, ${percent}.`,
  wentOut: (who) => `${who} bateu.`,
  fewestPips: (pips) => `Pontos na mão: ${pips.join(" a ")}.`,
  wonRound: (who, points) => `${who} venceu a rodada e marcou ${points}.`,
  wonMatch: (who) => `${who} venceu a partida!`,
};
