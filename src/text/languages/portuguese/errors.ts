import type { WholeLanguage } from "../../language.js";

export const ERRORS: WholeLanguage["errors"] = {
  // Any action
  "action-shape": "Essa ação não existe neste jogo.",
  "bad-amount": "O valor deve ser um número inteiro, não menor que 0 nem grande demais.",
  "host-actions": "Só quem organiza o jogo pode fazer isso.",
  "game-over": "O jogo terminou.",
  "stale-action": "O jogo já avançou: olhe a mesa e tente de novo.",
  "not-your-turn": ({ expected }) => `Espere: é a vez de ${expected}.`,
  "not-in": "Essa pessoa não está no jogo.",
  "legal-type": ({ action }) => `Agora você não pode ${action}.`,
  "record-full": "Este jogo chegou à duração máxima.",

  // Dice
  seeded: "Esta mesa rola os próprios dados, então nada é anotado à mão.",
  "how-many": ({ max }, say) => `Esta jogada tem ${say.count(max, "die")}. Informe a face de cada um.`,
  "not-a-face": "Cada dado deve mostrar um número de 1 a 6.",
  "cannot-show": ({ allowed }, say) =>
    `Um desses dados só tem ${say.plural(allowed.length, ["esta face", "estas faces"])}: ${say.list(allowed)}. Informe as faces na ordem dos dados.`,

  // A turn of Dix Mille
  "no-dice": "Escolha pelo menos um dado que pontue.",
  "not-thrown": ({ dice }, say) =>
    `Escolha só entre os dados desta jogada. Não ${say.plural(dice.length, ["está", "estão"])} na mesa: ${say.list(dice)}.`,
  "no-score": ({ dice }, say) => `Todos os dados separados precisam pontuar. Deixe de fora ${say.list(dice)}.`,
  "must-keep-all": ({ dice }, say) => `É preciso separar todos os dados que pontuam. Separe também ${say.list(dice)}.`,
  "exact-target": ({ max }, say) => `Assim você passaria da meta. Separe no máximo ${say.count(max, "point")}.`,
  "which-kept": "Indique uma só vez cada dado separado, entre os que acabou de rolar.",
  "no-set": "Os dados desta mesa são todos iguais: informe só as faces.",
  opening: ({ min }, say) => `Para marcar pela primeira vez, você precisa de pelo menos ${say.count(min, "point")}.`,
  "minimum-bank": ({ min }, say) => `Para marcar, você sempre precisa de pelo menos ${say.count(min, "point")}.`,
  "must-roll-hot-dice": "Todos os dados pontuaram, então é preciso rolar de novo.",
  "confirm-triples": ({ dice }, say) =>
    `Pontue de novo para confirmar ${say.plural(dice.length, ["a trinca", "as trincas"])} de ${say.list(dice)}.`,
  ceiling: "O turno não pode crescer mais.",
  "inherit-bust": "Não há nada para herdar.",
  variant: "As regras próprias desta mesa não permitem isso.",

  // Keeping score
  "mid-turn": "Isso só pode ser feito antes da primeira jogada de um turno.",
  "too-late": "Já é tarde: a rodada final começou.",
  "table-full": "A mesa está cheia.",
  "has-seat": "Essa pessoa já tem lugar.",
  "no-dice-to-lend": "A mesa não tem dados com que um recém-chegado possa jogar.",
  "score-range": ({ max }, say) => `Essa pontuação não é válida. Ela pode ser de no máximo ${say.count(max, "point")}.`,
  "turn-unfinished": "Após essa correção, o turno anterior a esta anotação fica sem terminar.",
  "turn-ended": "Após essa correção, esta anotação pertence a um turno que já terminou.",

  // Bets
  owed: "Há uma aposta a responder.",
  "nothing-owed": "Não há aposta a pagar.",
  "one-raise": "Já houve um aumento nesta rodada.",
  "final-bet": "Alguém pagou com objetos, então ninguém pode aumentar.",
  "no-raise": "Você só pode desistir diante de um aumento.",
  "first-round": "Quem pode pagar não pode desistir na primeira rodada.",
  "rebuy-limit": "Voltar a entrar faria você passar do limite.",
  "exact-bets": "A aposta não pode crescer mais.",
  "hero-raise": "Com limite, o herói não pode aumentar.",
  backer: "Só o herói pode aumentar.",
  "no-room": "As moedas dos jogadores ou o limite não permitem nem o menor valor.",
  "out-of-range": ({ min, max }, say) =>
    min === max
      ? `O valor deve ser exatamente ${say.count(min, "coin")}.`
      : `O valor deve ficar entre ${say.number(min)} e ${say.count(max, "coin")}.`,
  funds: ({ min }, say) => `Isso custa ${say.count(min, "coin")}, mais do que você tem.`,

  // Items
  "not-short": "Você tem moedas suficientes, então não pode pagar com objetos.",
  "not-held": ({ item }) => `Você só pode pagar com os seus objetos, e não tem ${item}.`,
  "not-at-hand": ({ max, item }, say) =>
    `Você só pode pagar com seus primeiros ${say.number(max)} objetos, e ${item} não está entre eles.`,
  "named-twice": ({ item }) => `Indique ${item} uma só vez.`,
  "similar-value": ({ min, max }, say) =>
    `Os seus objetos devem valer, juntos, entre ${say.number(min)} e ${say.count(max, "coin")}.`,
  "items-too-cheap": ({ min }, say) => `Os seus objetos devem valer, juntos, pelo menos ${say.count(min, "coin")}.`,

  // A typed message
  "not-understood": ({ allowed }) => `Não deu para entender. Você pode digitar: ${allowed.join("; ")}.`,
  ambiguous: ({ allowed }) => `Isso pode significar mais de uma coisa. Você pode digitar: ${allowed.join("; ")}.`,
  "not-a-number": "Digite um único número inteiro, em algarismos e sem casas decimais.",
  "unclear-amount": ({ allowed }) =>
    `O valor deve ser um único número inteiro. Você pode digitar: ${allowed.join("; ")}.`,
  "unclear-dice": ({ allowed }) =>
    `Digite a face de cada dado com um algarismo, separadas por espaços, como em “${allowed[0]}”.`,
  "wrong-amount": ({ expected, allowed }) =>
    `O valor é ${expected}, e não o que você digitou. Você pode digitar: ${allowed.join("; ")}.`,

  // The players of a setup
  "player-count": ({ min, max }, say) =>
    min === max
      ? `Este jogo é para exatamente ${say.number(min)} jogadores.`
      : `Este jogo precisa de pelo menos ${say.number(min)} ${say.plural(min, ["jogador", "jogadores"])} e aceita no máximo ${say.number(max)}.`,
  "bad-name": "Cada jogador precisa de um nome, que não pode ser longo demais.",
  "same-player": ({ player }) => `Há dois jogadores chamados ${player}. Cada um precisa de um nome diferente.`,
  "same-item": ({ item }) => `Há dois objetos chamados ${item}. Cada um precisa de um nome diferente.`,
  "bad-purse": "Cada jogador precisa de uma bolsa com um número inteiro de moedas, que não pode ser negativo.",
  "short-purse": ({ player, min }, say) =>
    `${player} precisa de pelo menos ${say.count(min, "coin")} para fazer a aposta mínima.`,
  "bad-item": "Cada objeto precisa de um nome e deve valer um número inteiro de moedas maior que 0.",
  "too-many-items": ({ max }, say) => `Juntos, os jogadores podem trazer no máximo ${say.number(max)} objetos.`,
  "too-rich": "Juntos, os jogadores têm mais moedas e objetos do que a banca consegue contar.",
  "bad-score": "A pontuação inicial deve ser um número inteiro, e não pode ser grande demais.",
  "head-start": ({ player, max }, say) =>
    `${player} deve começar abaixo da meta, com no máximo ${say.count(max, "point")}.`,
  "bad-dice": "Os dados próprios de um jogador não servem nesta mesa.",
  "bad-starter": "Quem começa deve ser um dos jogadores.",
  "bad-seed": "A semente dos dados deve ser um número inteiro ou um texto que não seja vazio nem longo demais.",

  // The rules of a setup
  "unknown-preset": "Este jogo não tem regras predefinidas com esse nome.",
  "preset-dice": ({ expected }) =>
    `Esse número de dados não serve para estas regras predefinidas, que são para ${expected} dados.`,
  "unknown-rule": ({ rule }) => `Este jogo não tem nenhuma regra chamada “${rule}”.`,
  "bad-rule": ({ rule }) => `“${rule}” tem um valor que não pode ser usado.`,
  "rule-range": ({ rule, min, max }, say) =>
    `“${rule}” deve ser um número inteiro de ${say.number(min)} a ${say.number(max)}.`,
  "rule-at-least": ({ rule, min }, say) =>
    `“${rule}” deve ser um número inteiro igual ou maior que ${say.number(min)}, e não pode ser grande demais.`,
  "rule-at-most": ({ rule, max }, say) =>
    `“${rule}” deve ser um número inteiro igual ou menor que ${say.number(max)}, e não pode ser baixo demais.`,
  "which-busts": "Escolha quais falhas contam para a penalidade: todas, ou só as da primeira jogada de um turno.",
  "low-limit": ({ min }, say) => `O limite não pode ser menor que a aposta mínima de ${say.count(min, "coin")}.`,
  "sum-twice": ({ expected }) => `Uma soma de ${expected} não pode ganhar e perder ao mesmo tempo.`,
  "off-step": ({ min }, say) =>
    `A meta deve ser um múltiplo de ${say.number(min)}; senão, ninguém conseguiria atingi-la exatamente.`,
  "never-scores": "Com esses dados e essa tabela de pontos, nenhuma jogada poderia pontuar.",
  "no-four-alike": ({ rule }) => `“${rule}” precisa de uma pontuação em que quatro iguais tenham um valor próprio.`,
  endless: "Com esses dados e essas regras, um turno nunca poderia terminar.",

  // A record
  "bad-setup": "Esse jogo salvo começa com jogadores ou regras que não são permitidos.",
  "bad-move": ({ move }, say) => `O lance ${say.number(move)} desse jogo salvo é contra as regras.`,
  "no-seed": "Os dados desse jogo foram anotados à mão, então não podem ser conferidos.",
  "other-seed": "Esse jogo não foi jogado com os dados prometidos antes do início.",
  unfinished: "Esse jogo não terminou, então ainda não pode ser conferido.",
  "not-seen": "Algo que você viu acontecer não aparece nesse jogo salvo.",
  "not-shown": "A mesa que você viu é diferente da que está nesse jogo salvo.",

  // A room, and its proofs
  "not-seated": "Esse jogador não tem lugar nesta sala.",
  "no-version": "Essa ação não diz a qual versão da sala responde.",
  "no-game": "Não há nenhum jogo em andamento.",
  "in-game": "Já há um jogo em andamento.",
  contributing: "O jogo vai começar quando cada jogador tiver enviado um texto para os dados.",
  "has-contributed": "Você já enviou o seu texto para os dados.",
  "bad-text": "O texto para os dados deve ser um texto comum, nem vazio nem longo demais.",
  "too-poor": ({ min }, say) => `Não há jogadores suficientes com a aposta mínima, que é de ${say.count(min, "coin")}.`,
  "other-terms": "Esse jogo não foi jogado com os jogadores e as regras combinados.",
  "other-text": "Os dados desse jogo não vieram dos textos que os jogadores enviaram.",
  "no-contribution": "Esse jogo só pode ser verificado com o texto que você enviou para os dados.",
  "host-stepped-in": "O anfitrião interveio nesse jogo, por isso não foram só os dados que o decidiram.",

  // An error that says nothing more exact
  setup: "Não é possível jogar com essa configuração.",
  saved: "Esse jogo salvo está danificado ou não é deste tipo.",
  other: "Não é possível fazer isso.",

  // A second sentence: what the player can do, or where a correction fails
  instead: ({ allowed }) => `Você pode: ${allowed.join(", ")}.`,
  addDice: ({ add }, say) => `Você pode acrescentar ${say.list(add)}.`,
  orAddDice: ({ add }, say) => `Ou acrescente ${say.list(add)}.`,
  thenAddDice: ({ add }, say) => `Depois acrescente ${say.list(add)}.`,
  payWith: ({ items }, say) => `Você pode pagar com ${say.list(items)}, e as suas moedas serão usadas no que faltar.`,
  inTurn: ({ player }) => `A anotação que não encaixa está no turno de ${player}.`,
  inRound: ({ player, round }, say) =>
    `A anotação que não encaixa está no turno de ${player}, na rodada ${say.number(round)}.`,
  otherTurn: ({ actor }) => `Após a correção, seria o turno de ${actor}.`,
};
