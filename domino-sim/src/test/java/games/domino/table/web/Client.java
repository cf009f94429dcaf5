package games.domino.table.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.net.URI;
import java.util.List;

/** Talks to a test's own server. It writes HTTP itself, as the JDK's client will not set Host. */
record Client(URI address) {
  record Answer(int status, String head, String body) {
    JsonObject json() {
      return JsonParser.parseString(body).getAsJsonObject();
    }

    String error() {
      return json().get("error").getAsString();
    }
  }

  String host() {
    return "Host: " + address.getAuthority();
  }

  Answer get(String path) {
    return send("GET " + path, "", host());
  }

  /** Takes JSON with single quotes. */
  Answer post(String path, String json) {
    return send("POST " + path, json.replace('\'', '"'), host(), "Content-Type: application/json");
  }

  /** Starts a game and returns its path. */
  String start(String json) {
    return "/api/games/" + post("/api/games", json).json().get("id").getAsString();
  }

  Answer send(String methodAndPath, String body, String... headers) {
    StringBuilder request = new StringBuilder(methodAndPath + " HTTP/1.1\r\nConnection: close\r\n");
    List.of(headers).forEach(header -> request.append(header).append("\r\n"));
    request.append("Content-Length: " + body.getBytes(UTF_8).length + "\r\n\r\n" + body);
    try (Socket socket = new Socket(address.getHost(), address.getPort())) {
      socket.getOutputStream().write(request.toString().getBytes(UTF_8));
      String response = new String(socket.getInputStream().readAllBytes(), UTF_8);
      List<String> parts = Splitter.on("\r\n\r\n").limit(2).splitToList(response);
      return new Answer(Integer.parseInt(response.substring(9, 12)), parts.get(0), parts.get(1));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
