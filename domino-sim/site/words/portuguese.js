/** @import { Words } from "./english.js" */
import { howToPlay } from "./portuguese-help.js";
import { story } from "./portuguese-story.js";

/** @type {Words} */
export const portuguese = {
  ...story,
  code: "pt-BR",
  name: "Português",
  howToPlay,
  labels: {
    title: "Dominó",
    newGame: "Novo jogo",
    howToPlay: "Como jogar",
    settings: "Ajustes",
    language: "Idioma",
    pace: "Ritmo do computador",
    yourTiles: "Suas pedras",
    draw: "Comprar",
    pass: "Passar",
    endTurn: "Encerrar",
    hint: "Dica",
    undo: "Desfazer",
    review: "Revisar",
    earlier: "Anterior",
    later: "Próximo",
    enlarge: "Ampliar",
    fit: "Ajustar à mesa",
    scoreSheet: "Placar por rodada",
    round: "Rodada",
    total: "Total",
    opponent: "Jogadores do computador",
    levels: "Níveis",
    styles: "Estilos de jogo",
    players: "Jogadores",
    seed: "Semente do sorteio",
    optional: "opcional",
    start: "Começar",
    savedGames: "Continue um jogo salvo",
    unreadable: "Um jogo que esta versão não consegue ler",
    abandonTitle: "Apagar este jogo?",
    abandonNote: "O placar será perdido, e não dá para voltar ao jogo.",
    keep: "Manter",
    abandon: "Apagar",
    loading: "Preparando a mesa…",
    goThere: "Continuar de lá",
    retry: "Tentar de novo",
    detail: "Detalhes, em inglês",
    cancel: "Cancelar",
    close: "Fechar",
    undoHelp:
      "A dica mostra a chance de cada jogada vencer a rodada (ou a partida, se isso mudar a ordem), só com o que você pode ver. Desfazer volta sua última jogada, mas não uma compra nem uma rodada encerrada. Depois da rodada, Revisar mostra seus erros. Toque no placar para vê-lo por rodada.",
    handHelp:
      "Toque numa pedra que não pode ser jogada para saber por quê. Para arrumar a mão, arraste uma pedra, ou escolha-a com Page Up e Page Down e mova-a com Shift e uma seta.",
    keysHelp:
      "Teclas: as setas escolhem a pedra ou a ponta, Enter joga e Esc cancela. D compra, P passa, H dá a dica, U desfaz, S mostra o placar, R revisa, N começa a próxima rodada.",
  },
  groups: {
    classic: "Clássicos",
    caribbean: "Do Caribe",
    party: "De dois a oito",
    counting: "Somando as pontas",
    elsewhere: "Outras mesas",
  },
  presets: {
    draw: { name: "Com compra", note: "Compre até uma pedra servir." },
    block: { name: "Sem compra", note: "Quem não tem pedra que sirva passa." },
    partnership: { name: "Em duplas", note: "Duas duplas, até 100 pontos." },
    "puerto-rican": { name: "Porto-riquenho", note: "Duplas, até 200. Todas as mãos contam." },
    cuban: { name: "Cubano", note: "Duplas, com pedras até o 9-9, até 100." },
    pernambucano: { name: "Pernambucano", note: "Duplas, até 6. A batida define os pontos." },
    "all-fives": { name: "Ponta de cinco", note: "Até 250. Some múltiplos de 5." },
    dominican: { name: "Dominicano", note: "Duplas, até 200. Bônus por capicua e por passes." },
    "puerto-rican-500": {
      name: "Porto-riquenho 500",
      note: "Duplas, até 500. Prêmios, capicua e chuchazo.",
    },
    jamaican: {
      name: "Jamaicano",
      note: "Duplas. Vença seis rodadas sem que os outros vençam uma.",
    },
    kozel: {
      name: "Kozel",
      note: "Duplas. Quem perde leva as pintas da mão, e 101 perde a partida.",
    },
    "fives-and-threes": {
      name: "Cincos e três",
      note: "Até 61 exatos. Some múltiplos de 3 ou de 5.",
    },
    "mexican-train": {
      name: "Trem mexicano",
      note: "Pedras até o 12-12, 13 rodadas. Cada um monta seu trem; vence quem fica com menos pintas.",
    },
    "chicken-foot": {
      name: "Pé de galinha",
      note: "Pedras até o 9-9, 10 rodadas. Cada carroça abre três pontas; vence quem fica com menos pintas.",
    },
  },
  opponents: {
    random: { name: "Aleatório", note: "joga qualquer uma" },
    heaviest: { name: "Pesado", note: "solta as mais altas" },
    tracker: { name: "Atento", note: "conta os naipes" },
    learned: { name: "Autodidata", note: "aprendeu sozinho" },
    expert: { name: "Especialista", note: "pensa adiante" },
  },
  levelNotes: { 1: "iniciante", 4: "casual", 7: "forte", 10: "especialista" },
  level: (level) => `Nível ${level}`,
  houseRules: (name) => `${name}, regras da casa`,
  paces: { slow: "Lento", normal: "Normal", fast: "Rápido" },

  tooOld:
    "Este navegador é antigo demais para a mesa, que precisa de WebAssembly com coleta de lixo (WasmGC): Chrome 137, Firefox 131, Safari 18.4 ou mais novos.",
  notLoaded: "Não foi possível carregar a mesa. Verifique a conexão.",
  failed: "Algo deu errado. O jogo continua como estava.",
  notKept:
    "O armazenamento do navegador está cheio ou desligado. Dá para continuar, mas o jogo acaba quando esta aba fechar.",
  unreadable:
    "Um jogo salvo está danificado, ou é de uma versão mais nova. Ele ficou intacto, e aparece em Novo jogo.",
  playedElsewhere:
    "Este jogo continuou em outra aba. Se você jogar aqui também, os dois ficam salvos.",
  quoted: (typed) => `“${typed}”`,
  didYouMean: (word) => `você quis dizer “${word}”?`,
  notUnderstood: (parts) => `Isto, no endereço, não foi entendido e ficou de fora: ${parts}.`,
  unknown: {
    rules: (name) => `Não há jogo chamado ${name}. Escolha um em Novo jogo.`,
    opponent: (name) => `Não há jogador chamado ${name}. Escolha um em Novo jogo.`,
  },
  badOptions: {
    rules: (spec) => `Não dá para jogar com as regras ${spec}.`,
    opponent: (spec) =>
      `A mesa não aceita ${spec}. Só um nível leva opção, de level:n=1 a level:n=10.`,
  },
  badSeed: (seed) =>
    `${seed} não é uma semente. Use um número inteiro; qualquer um de até 18 dígitos serve.`,
};
