package games.domino.table.web;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import com.google.common.hash.Hashing;
import com.google.common.io.BaseEncoding;
import com.google.common.reflect.ClassPath;
import com.google.gson.GsonBuilder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** The site's files, by their paths. */
public final class Site {
  private static final String RESOURCES = "games/domino/table/web/site/";
  private static final String SERVICE_WORKER = "service-worker.js";
  private static final String HEADING = "// The table of Domino.";

  private final Map<String, byte[]> files = new LinkedHashMap<>();

  /** Lists every file's hash in the service worker, which is how a browser knows a new release. */
  Site(SortedMap<String, byte[]> sources) {
    files.putAll(sources);
    String worker = new String(requireNonNull(files.remove(SERVICE_WORKER)), UTF_8);
    String hashes =
        new GsonBuilder()
            .disableHtmlEscaping()
            .create()
            .toJson(Maps.transformValues(files, Site::hash));
    // It comes last, so that a release is announced only when all of it is there.
    files.put(SERVICE_WORKER, worker.replace("FILES = {}", "FILES = " + hashes).getBytes(UTF_8));
  }

  /** The site that this jar holds. */
  public static Site packaged() throws IOException {
    SortedMap<String, byte[]> sources = sources();
    if (!sources.containsKey("domino-core/dist/domino.wasm")) {
      throw new IOException("this jar was built without the WebAssembly; ./domino serve builds it");
    }
    return new Site(sources);
  }

  static SortedMap<String, byte[]> sources() throws IOException {
    SortedMap<String, byte[]> sources = new TreeMap<>();
    for (var resource : ClassPath.from(Site.class.getClassLoader()).getResources()) {
      String name = resource.getResourceName();
      if (name.startsWith(RESOURCES)) {
        sources.put(name.substring(RESOURCES.length()), resource.asByteSource().read());
      }
    }
    return sources;
  }

  private static String hash(byte[] content) {
    return "sha256-" + BaseEncoding.base64().encode(Hashing.sha256().hashBytes(content).asBytes());
  }

  Optional<byte[]> file(String path) {
    return Optional.ofNullable(files.get(path));
  }

  /** Replaces only what some release wrote and nobody has changed; else it writes nothing. */
  public void writeTo(Path folder) throws IOException {
    checkArgument(!Files.isRegularFile(folder), "%s is a file, not a folder", folder);
    Path worker = folder.resolve(SERVICE_WORKER);
    String earlier = Files.exists(worker) ? new String(Files.readAllBytes(worker), UTF_8) : "";
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      Path path = folder.resolve(file.getKey());
      if (Files.exists(path)) {
        String found = hash(Files.readAllBytes(path));
        boolean isOurs =
            path.equals(worker)
                ? earlier.startsWith(HEADING)
                : earlier.contains(found) || found.equals(hash(file.getValue()));
        checkArgument(isOurs, "%s is not the table's, or was edited; nothing was written", path);
      }
    }
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      Path path = folder.resolve(file.getKey());
      Files.createDirectories(path.toAbsolutePath().getParent());
      Files.write(path, file.getValue());
    }
  }
}
