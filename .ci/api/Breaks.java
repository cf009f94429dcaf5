import java.io.File;
import java.util.ArrayList;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;

/** Prints a line for each change in japicmp's XML report that stops compiling or linking. */
public final class Breaks {
  private static final List<String> MEMBERS = List.of("method", "constructor", "field");

  public static void main(String[] args) throws Exception {
    Element report =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new File(args[0]))
            .getDocumentElement();
    for (Element type : all(report, "class")) {
      String name = type.getAttribute("fullyQualifiedName");
      if (type.getAttribute("changeStatus").equals("REMOVED")) {
        System.out.println(name + " CLASS_REMOVED");
        continue;
      }
      for (Element change : all(type, "compatibilityChange")) {
        if (change.getAttribute("binaryCompatible").equals("false")
            || change.getAttribute("sourceCompatible").equals("false")) {
          System.out.println(name + member(change) + " " + change.getAttribute("type"));
        }
      }
    }
  }

  /** The member that a change belongs to; empty for a change of the class itself. */
  private static String member(Element change) {
    for (Node node = change; node instanceof Element each; node = node.getParentNode()) {
      if (MEMBERS.contains(each.getTagName())) {
        List<String> types =
            all(each, "parameter").stream()
                .map(parameter -> parameter.getAttribute("type"))
                .toList();
        String parameters =
            each.getTagName().equals("field") ? "" : "(" + String.join(",", types) + ")";
        return "#" + each.getAttribute("name") + parameters;
      }
    }
    return "";
  }

  private static List<Element> all(Element within, String tag) {
    NodeList nodes = within.getElementsByTagName(tag);
    List<Element> elements = new ArrayList<>();
    for (int n = 0; n < nodes.getLength(); n++) {
      elements.add((Element) nodes.item(n));
    }
    return elements;
  }
}
