package org.example.online.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import games.domino.core.PlayerView;
import games.domino.core.player.MoveEstimate;
import java.io.IOException;
import java.time.Duration;
import java.util.Scanner;
import org.example.online.client.Client.Refusal;
import org.example.online.client.Client.Update;
import org.jspecify.annotations.Nullable;

/** Plays one seat in a terminal. */
public final class Prompt {
  private record Question(Update update, MoveEstimate hint) {}

  private final Client client;
  private volatile @Nullable Question asked;

  private Prompt(Client client) {
    this.client = client;
  }

  public static void main(String[] args) {
    if (args.length < 1 || args.length > 2) {
      System.err.println("usage: Prompt PORT [TOKEN]");
      System.exit(2);
    }
    try (Client client = new Client(Integer.parseInt(args[0]))) {
      System.out.println(
          "to come back, give the token " + client.join(args.length > 1 ? args[1] : null));
      Prompt prompt = new Prompt(client);
      Thread keyboard = new Thread(prompt::readKeyboard);
      keyboard.setDaemon(true);
      keyboard.start();
      prompt.showMatch();
    } catch (IOException failure) {
      System.err.println(failure.getMessage());
      System.exit(1);
    }
  }

  private void showMatch() throws IOException {
    while (true) {
      try {
        Update update = client.next();
        show(update);
        if (update.view().matchOutcome().isPresent()) {
          System.out.println("match over, " + update.view().matchOutcome().get());
          return;
        }
      } catch (Refusal refusal) {
        System.out.println("refused: " + refusal.getMessage());
      }
    }
  }

  private void show(Update update) {
    PlayerView view = update.view();
    if (view.isOver()) {
      System.out.println("round over and its deal checked, scores " + view.scores());
    } else if (!view.legalMoves().isEmpty()) {
      MoveEstimate hint = update.hint(Duration.ofMillis(300));
      asked = new Question(update, hint);
      System.out.println("\n" + view.board());
      System.out.println("tiles by seat " + view.handSizes() + ", bots at " + update.bots());
      System.out.println("seat " + view.seat() + " holds " + view.hand());
      System.out.println("type one of " + view.legalMoves() + ", resign, or Enter for " + hint);
    }
  }

  private void readKeyboard() {
    Scanner keyboard = new Scanner(System.in, UTF_8);
    while (keyboard.hasNextLine()) {
      String typed = keyboard.nextLine().strip();
      Question question = asked;
      if (typed.equals("resign")) {
        client.resign();
      } else if (question != null) {
        client.play(question.update(), typed.isEmpty() ? question.hint().move().toString() : typed);
      }
    }
  }
}
