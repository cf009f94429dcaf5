/** @import { Words } from "./english.js" */
import { countsEnds } from "../game/options.js";

/** @type {Words["howToPlay"]} */
export const howToPlay = (o, rules) => [
  [
    `O jogo tem ${rules.tiles.length} pedras, e cada um dos ${o.players} jogadores pega ${o.hand}.`,
    o.teams === "true" && "Seu parceiro senta à sua frente.",
    o.redeal !== "0" && `Se uma mão tiver ${o.redeal} carroças ou mais, embaralha-se de novo.`,
    o["no-blank"] === "true" && "O 0-0 fica fora do jogo.",
  ],
  [
    o.layout !== "line" &&
      "Cada rodada parte de uma carroça (pedra dupla) no centro: a maior, depois a seguinte, e assim por diante.",
  ],
  [
    o.layout === "line" &&
      {
        free: "Você sai com qualquer pedra.",
        highest:
          "Sai quem tem a maior carroça (pedra dupla); se ninguém tiver uma, sai a pedra mais pesada.",
        lowest:
          "Sai quem tem a menor carroça (pedra dupla), com o 0-0 por último; se ninguém tiver uma, sai a pedra mais leve.",
      }[o.opening],
    o.layout === "line" &&
      !rules.isSingleRound &&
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
    o.layout === "trains" &&
      "Jogue no seu trem, no trem mexicano ou em qualquer trem com marcador verde. Quem passa ganha um marcador, até voltar a jogar no próprio trem.",
    o.layout === "trains" &&
      o.chain === "true" &&
      "Na sua primeira vez, ponha quantas pedras quiser em sequência no seu trem, e depois encerre a vez.",
  ],
  [
    o.layout === "trains" &&
      "Uma carroça tem de ser coberta antes de qualquer outra jogada. Quem a põe joga de novo; se não puder cobri-la, a obrigação passa adiante.",
    o.layout === "foot" &&
      `A pedra central pede ${o.toes} pedras primeiro. Cada carroça seguinte forma um pé, que pede três antes de qualquer outra jogada.`,
  ],
  [
    o.spinner === "true" &&
      "A primeira carroça, depois de coberta dos dois lados, abre mais duas pontas.",
  ],
  [
    o.fives === "true" && "Se as pontas somarem um múltiplo de 5, você marca essa soma.",
    o.threes === "true" &&
      "Se as pontas somarem um múltiplo de 3 ou de 5, você marca 1 por vez que ele cabe na soma: 15 vale 5 + 3.",
    countsEnds(o) && "Carroça na ponta conta as duas metades.",
    countsEnds(o) && o.spinner === "true" && "Um braço ainda vazio não conta.",
  ],
  [
    o["all-pass"] !== "0" &&
      `Jogar de novo depois que todos os outros passaram vale ${o["all-pass"]}.`,
    o["first-pass"] !== "0" &&
      `Se o jogador seguinte à saída passar e o parceiro de quem saiu jogar, a dupla marca ${o["first-pass"]}, ou o dobro se a saída não foi de carroça.`,
    (o["all-pass"] !== "0" || o["first-pass"] !== "0") &&
      o.target !== "0" &&
      "Um bônus por passe não vale se for decidir a partida.",
  ],
  [
    "Jogue sua última pedra para bater e vencer a rodada: “Dominó!”",
    "Se todos passarem sem ter o que comprar, o jogo fecha, e vence",
    {
      side: "o lado com menos pintas na mão.",
      hand: "a mão mais leve.",
      blocker: "quem fechou, a não ser que a mão do jogador seguinte seja mais leve.",
    }[o.blocked],
    o.blocked !== "blocker" && "Se adversários tiverem essa mesma contagem, dá empate.",
    o.blank !== "0" && `Na mão, o 0-0 conta ${o.blank}.`,
  ],
  [
    {
      opponents: "Quem vence marca as pintas que sobraram com os adversários.",
      difference: "Quem vence marca as pintas dos adversários menos as suas.",
      all: "Quem vence marca as pintas que sobraram em todas as mãos.",
      finish:
        "A vitória vale 1; bater de carroça, 2; de lá-e-lô (uma metade para cada ponta), 3; de cruzada (carroça que serve nas duas pontas), 4.",
      one: "A vitória vale 1.",
      out: "Bater vale 1, e o jogo fechado não vale nada.",
      own: "Cada lado leva como penalidade as pintas que sobraram na sua mão.",
      losers:
        "Quem perde leva como penalidade as pintas que sobraram na sua mão; no empate, ninguém leva.",
    }[o.award],
    o.fives === "true" && "O valor é arredondado para o múltiplo de 5 mais próximo.",
    rules.lowestWins &&
      o.entry !== "0" &&
      `Quem ainda está em zero não leva nada por menos de ${o.entry}.`,
    o.capicua !== "0" &&
      `Bater com uma pedra de metades diferentes, uma para cada ponta (capicua), soma ${o.capicua}.`,
    o.chuchazo !== "0" && `Bater com o 0-0 (chuchazo) soma ${o.chuchazo}.`,
    o.premios === "true" && "Vencer uma das quatro primeiras rodadas soma 100, 75, 50 ou 25.",
    !rules.isSingleRound && o.tie === "double" && "Um empate dobra o valor da rodada seguinte.",
  ],
  [
    o.target !== "0" &&
      (rules.lowestWins
        ? `A partida acaba quando um lado chega a ${o.target}.`
        : o["play-out"] === "true"
          ? `A partida acaba com a rodada em que um lado chega a ${o.target}, e vence o maior total.`
          : `Vence a partida quem chegar primeiro a ${o.target}.`),
    o.target !== "0" && o.exact === "true" && "Pontos que passariam disso são perdidos.",
    o.rounds !== "0" &&
      `A partida acaba na rodada ${o.rounds}${o.target === "0" ? "" : ", se não antes"}.`,
    rules.lowestWins
      ? !rules.isSingleRound && "Vence o menor total."
      : o.rounds !== "0" && "Vence o maior total.",
    !rules.isSingleRound &&
      o.love === "true" &&
      "Se o único lado sem pontos vencer uma rodada, o placar volta a zero. Depois disso, ou de um empate, a saída é como na primeira rodada.",
  ],
];
