package org.facet3d.studio.edit;

import com.sun.source.util.DocTrees;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import org.facet3d.translator.source.Javadoc;

/**
 * A name that the editor can offer.
 *
 * @param text what to write, with the brackets of a call
 * @param signature its declaration, without packages
 * @param doc its Javadoc as plain text, or empty
 * @param needs the class to import for it, or empty
 */
public record Completion(String name, String text, String signature, String doc, String needs) {
  static Completion of(Element element, DocTrees trees) {
    String name = element.getSimpleName().toString();
    String doc =
        Javadoc.of(trees.getDocCommentTree(element), trees).blocks().stream()
            .map(Javadoc.Block::sentence)
            .collect(Collectors.joining("\n"));
    if (element instanceof ExecutableElement method) {
      String parameters =
          method.getParameters().stream()
              .map(Completion::declared)
              .collect(Collectors.joining(", "));
      String signature = "%s %s(%s)".formatted(shortened(method.getReturnType()), name, parameters);
      return new Completion(name, name + (parameters.isEmpty() ? "()" : "("), signature, doc, "");
    } else if (element instanceof TypeElement type) {
      String qualified = type.getQualifiedName().toString();
      String needs = DeviceApi.CLASSES.contains(qualified) ? qualified : "";
      return new Completion(name, name, qualified, doc, needs);
    }
    return new Completion(name, name, declared(element), doc, "");
  }

  private static String declared(Element variable) {
    return shortened(variable.asType()) + " " + variable.getSimpleName();
  }

  private static String shortened(TypeMirror type) {
    return type.toString().replaceAll("@\\S+ |\\b[a-z]\\w*\\.", "");
  }
}
