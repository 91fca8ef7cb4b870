package org.facet3d.boards.reference;

import static java.util.stream.Collectors.joining;

import com.samskivert.mustache.Mustache;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.facet3d.boards.library.CLibrary;
import org.facet3d.boards.micropython.Declarations;
import org.facet3d.boards.micropython.Declarations.Declaration;
import org.facet3d.importer.Resources;
import org.facet3d.translator.Api;
import org.facet3d.translator.source.Javadoc;
import org.facet3d.translator.source.Quantity;
import org.facet3d.translator.source.Topic;

/** The engine's API in C, Java and Python, as one web page that is made from its Javadoc. */
public final class Reference {
  private static String page;

  /** A class or a member in one language. */
  private record Form(String language, String code, String html) {}

  private record Member(String anchor, List<Form> forms) {}

  /** The heading's forms have the class's name for their code. */
  private record Section(String anchor, List<Form> heading, List<Member> members) {}

  private record Chapter(String title, String summary, List<Section> sections) {}

  private final Api api;
  private final Declarations python;

  private Reference(Api api) {
    this.api = api;
    python = new Declarations(api);
  }

  /** The page, which needs no other file and no script. */
  public static synchronized String page() {
    if (page == null) {
      page =
          Mustache.compiler()
              .compile(Resources.text(Reference.class, "reference.html.mustache"))
              .execute(Map.of("chapters", new Reference(CLibrary.api()).chapters()));
    }
    return page;
  }

  private List<Chapter> chapters() {
    List<Chapter> chapters = new ArrayList<>();
    Topic.sort(CLibrary.TOPICS, api.types(), Reference::claims)
        .forEach(
            (topic, types) ->
                chapters.add(
                    new Chapter(
                        topic.name(),
                        topic.summary(),
                        types.stream().map(this::section).toList())));
    return chapters;
  }

  private static List<String> claims(Api.Type type) {
    String[] parts = type.qualifiedName().split("\\.(?=[A-Z])");
    return List.of(parts[1], parts[0]);
  }

  private Section section(Api.Type type) {
    String where = "<p class=\"aside\">import " + type.qualifiedName() + ";";
    List<Form> heading = new ArrayList<>();
    heading.add(new Form("c", type.cName(), prose(type, true).of(type.doc()) + upcasts(type)));
    heading.add(new Form("java", type.name(), prose(type, false).of(type.doc()) + where));
    python
        .of(type)
        .ifPresent(
            it -> heading.add(new Form("python", type.name(), Prose.ofPlain(it.paragraphs()))));
    List<Member> members = new ArrayList<>();
    Stream.concat(type.constants().stream(), type.fields().stream())
        .forEach(field -> members.add(member(type, field)));
    type.methods().forEach(method -> members.add(member(type, method)));
    return new Section(Prose.anchor(type, ""), heading, members);
  }

  /** How C passes an object as each interface that it implements. */
  private String upcasts(Api.Type type) {
    return type.interfaces().stream()
        .flatMap(name -> api.find(name).stream())
        .map(
            face ->
                "<p><code>%s_as_%s(self)</code> gives it as a <a href=\"#%s\"><code>%s</code></a>."
                    .formatted(
                        type.cName(), Api.snake(face.name()), Prose.anchor(face, ""), face.cName()))
        .collect(joining());
  }

  private Member member(Api.Type type, Api.Field field) {
    boolean isConstant = type.constants().contains(field);
    String value = field.value() instanceof Number number ? " = " + number : "";
    String java =
        type.kind() == Api.Kind.ENUM && isConstant
            ? field.name()
            : (isConstant ? "static " : "")
                + marked(field.quantity(), field.type())
                + " "
                + field.name()
                + value;
    String c =
        isConstant
            ? field.cName() + value
            : type.kind() == Api.Kind.STRUCT
                ? "self->" + field.cName()
                : type.cName() + "_get_" + field.cName() + "(self)";
    return member(type, field.cName(), field.doc(), c, java, python.of(type, field));
  }

  private Member member(Api.Type type, Api.Method method) {
    String parameters =
        method.parameters().stream()
            .map(it -> marked(it.quantity(), it.type()) + " " + it.name())
            .collect(joining(", ", "(", ")"));
    String java =
        method.isConstructor()
            ? "new " + type.name()
            : (method.receiver().isEmpty() ? "static " : "")
                + marked(method.result().quantity(), method.result().type())
                + " "
                + method.name();
    return member(
        type,
        method.cName(),
        method.doc(),
        method.cDeclaration(),
        java + parameters,
        python.of(type, method));
  }

  private Member member(
      Api.Type type, String cName, Javadoc doc, String c, String java, Optional<Declaration> py) {
    List<Form> forms = new ArrayList<>();
    forms.add(new Form("c", c, prose(type, true).of(doc)));
    forms.add(new Form("java", java, prose(type, false).of(doc)));
    py.ifPresent(it -> forms.add(new Form("python", it.code(), Prose.ofPlain(it.paragraphs()))));
    return new Member(Prose.anchor(type, cName), forms);
  }

  private Prose prose(Api.Type type, boolean inC) {
    return new Prose(api, type, inC);
  }

  /** A type by its simple name, after the annotation that gives its unit. */
  private static String marked(Optional<Quantity> quantity, String javaType) {
    return quantity.map(it -> "@" + it.markName() + " ").orElse("")
        + javaType.replaceFirst("^([a-z0-9]+\\.)+", "");
  }
}
