/** @import { Words } from "./english.js" */
import { countsEnds } from "../game/options.js";

/** @type {Words["howToPlay"]} */
export const howToPlay = (o, rules) => [
  [
    `El juego tiene ${rules.tiles.length} fichas, y cada uno de los ${o.players} jugadores toma ${o.hand}.`,
    o.teams === "true" && "Tu compañero se sienta frente a ti.",
    o.redeal !== "0" && `Si una mano tiene ${o.redeal} dobles o más, se reparte de nuevo.`,
    o["no-blank"] === "true" && "El 0-0 no juega.",
  ],
  [
    o.layout !== "line" &&
      "Cada ronda parte de un doble en el centro: el más alto, luego el siguiente, y así sucesivamente.",
  ],
  [
    o.layout === "line" &&
      {
        free: "Sales tú, con cualquier ficha.",
        highest: "Sale el doble más alto; si nadie tiene un doble, la ficha más pesada.",
        lowest:
          "Sale el doble más bajo, con el 0-0 de último; si nadie tiene un doble, la ficha más liviana.",
      }[o.opening],
    o.layout === "line" &&
      !rules.isSingleRound &&
      {
        rotate: "En las rondas siguientes la salida va rotando, con cualquier ficha.",
        winner: "En las rondas siguientes sale quien ganó la anterior, con cualquier ficha.",
      }[o.lead],
  ],
  [
    "En tu turno, pon una ficha en una punta del mismo número. Si llevas, tienes que jugar.",
    {
      none: "Si no llevas, pasa.",
      one: "Si no llevas, roba una ficha; si no sirve o no queda ninguna, pasa.",
      "until-playable": "Si no llevas, roba hasta que una sirva; si no queda ninguna, pasa.",
    }[o.draw],
    o.draw !== "none" && o.reserve !== "0" && `El pozo nunca baja de ${o.reserve}.`,
  ],
  [
    o.layout === "trains" &&
      "Juega en tu tren, en el tren mexicano o en cualquier tren con señal verde. Al pasar, el tuyo queda con señal hasta que vuelvas a jugar en él.",
    o.layout === "trains" &&
      o.chain === "true" &&
      "En tu primer turno, encadena en tu tren todas las fichas que quieras, y luego termina el turno.",
  ],
  [
    o.layout === "trains" &&
      "Un doble se cubre antes de cualquier otra jugada. Quien lo pone vuelve a jugar; si no puede cubrirlo, la obligación pasa al siguiente.",
    o.layout === "foot" &&
      `La ficha central pide primero ${o.toes} fichas. Cada doble posterior forma una pata, que pide tres antes de cualquier otra jugada.`,
  ],
  [
    o.spinner === "true" &&
      "El primer doble, una vez cubierto por ambos lados, abre dos puntas más.",
  ],
  [
    o.fives === "true" && "Si las puntas suman un múltiplo de 5, te anotas esa suma.",
    o.threes === "true" &&
      "Si las puntas suman un múltiplo de 3 o de 5, te anotas 1 por cada vez que cabe en la suma: 15 vale 5 + 3.",
    countsEnds(o) && "Un doble en la punta cuenta sus dos mitades.",
    countsEnds(o) && o.spinner === "true" && "Un brazo todavía vacío no cuenta.",
  ],
  [
    o["all-pass"] !== "0" &&
      `Volver a jugar después de que todos los demás pasaron (pase corrido) vale ${o["all-pass"]}.`,
    o["first-pass"] !== "0" &&
      `Si el que sigue al salidor pasa y el compañero del salidor juega, la pareja se anota ${o["first-pass"]}, o el doble si la salida no fue un doble.`,
    (o["all-pass"] !== "0" || o["first-pass"] !== "0") &&
      o.target !== "0" &&
      "Un premio por pase no se anota si con él se ganaría la partida.",
  ],
  [
    "Juega tu última ficha para ganar la ronda: «¡Dominó!»",
    "Si todos pasan y no hay qué robar, el juego se tranca, y gana",
    {
      side: "el lado con menos puntos en la mano.",
      hand: "la mano más baja.",
      blocker: "quien trancó, salvo que el jugador siguiente tenga menos puntos.",
    }[o.blocked],
    o.blocked !== "blocker" && "Si hay rivales con esa misma cuenta, es empate.",
    o.blank !== "0" && `En la mano, el 0-0 cuenta ${o.blank}.`,
  ],
  [
    {
      opponents: "El ganador se anota los puntos que les quedan a sus rivales.",
      difference: "El ganador se anota los puntos de sus rivales menos los suyos.",
      all: "El ganador se anota los puntos que quedan en todas las manos.",
      finish:
        "Ganar vale 1; dominar con un doble, 2; con una ficha que lleva una mitad para cada punta, 3; y con un doble que sirve por las dos, 4.",
      one: "Ganar vale 1.",
      out: "Dominar vale 1, y un tranque no vale nada.",
      own: "Cada lado carga en contra los puntos que le quedan en la mano.",
      losers: "Quien pierde carga en contra los puntos que le quedan; en un empate, nadie.",
    }[o.award],
    o.fives === "true" && "Eso se redondea al múltiplo de 5 más cercano.",
    rules.lowestWins &&
      o.entry !== "0" &&
      `Quien sigue en cero no carga nada por menos de ${o.entry}.`,
    o.capicua !== "0" &&
      `Dominar con una ficha de mitades distintas, una para cada punta (capicúa), suma ${o.capicua}.`,
    o.chuchazo !== "0" && `Dominar con el 0-0 (chuchazo) suma ${o.chuchazo}.`,
    o.premios === "true" && "Ganar una de las cuatro primeras rondas suma 100, 75, 50 o 25.",
    !rules.isSingleRound &&
      o.tie === "double" &&
      "Un empate duplica el valor de la ronda siguiente.",
  ],
  [
    o.target !== "0" &&
      (rules.lowestWins
        ? `La partida termina cuando un lado llega a ${o.target}.`
        : o["play-out"] === "true"
          ? `La partida termina con la ronda en que un lado llega a ${o.target}, y gana el total más alto.`
          : `Gana la partida el primero en llegar a ${o.target}.`),
    o.target !== "0" && o.exact === "true" && "Los tantos que se pasarían de ahí se pierden.",
    o.rounds !== "0" &&
      `La partida termina con la ronda ${o.rounds}${o.target === "0" ? "" : ", a más tardar"}.`,
    rules.lowestWins
      ? !rules.isSingleRound && "Gana el total más bajo."
      : o.rounds !== "0" && "Gana el total más alto.",
    !rules.isSingleRound &&
      o.love === "true" &&
      "Si el único lado sin tantos gana una ronda, el marcador vuelve a cero. Después de eso, o de un empate, se sale como en la primera ronda.",
  ],
];
