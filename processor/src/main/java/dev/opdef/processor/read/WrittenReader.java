package dev.opdef.processor.read;

import dev.opdef.processor.format.FormatElement;
import dev.opdef.processor.model.MemberModel;
import dev.opdef.processor.model.ValueModel;
import dev.opdef.processor.model.WrittenModel;
import dev.opdef.processor.report.Mistake;
import dev.opdef.processor.report.Reporter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads one {@code @Written}. What it names must exist, so that it cannot outlive a member. */
final class WrittenReader {
  private static final Pattern REFERENCE =
      Pattern.compile(
          "\\b(?<wrapper>type|bare)\\(\\$(?<wrapped>\\w+)\\)|\\$(?<plain>\\w+)"
              + "|\\battr-dict(?<keyword>-with-keyword)?\\b");

  private final Mirrors mirrors;
  private final Applied written;
  private final Map<String, FormatElement> known = new LinkedHashMap<>();

  WrittenReader(Mirrors mirrors, Applied written) {
    this.mirrors = mirrors;
    this.written = written;
  }

  /** Reads the description of a whole syntax, which names members. */
  WrittenModel ofMembers(List<MemberModel> members) {
    members.forEach(each -> known.put(each.name(), new FormatElement.Variable(0, each, false)));
    return read();
  }

  /** Reads the description of a directive, which numbers its arguments. */
  WrittenModel ofArguments(List<FormatElement> arguments) {
    for (FormatElement argument : arguments) {
      known.put(
          Integer.toString(known.size()),
          argument instanceof FormatElement.Ref ref ? ref.target() : argument);
    }
    return read();
  }

  private WrittenModel read() {
    return new WrittenModel(
        written.strings("value").stream().map(this::pieces).toList(), written.flag("bareCases"));
  }

  private List<WrittenModel.Piece> pieces(String text) {
    List<WrittenModel.Piece> pieces = new ArrayList<>();
    Matcher reference = REFERENCE.matcher(text);
    int done = 0;
    while (reference.find()) {
      pieces.add(new WrittenModel.Verbatim(text.substring(done, reference.start())));
      pieces.add(piece(reference));
      done = reference.end();
    }
    pieces.add(new WrittenModel.Verbatim(text.substring(done)));
    return List.copyOf(pieces);
  }

  private WrittenModel.Piece piece(Matcher reference) {
    String wrapper = reference.group("wrapper");
    String name = reference.group(wrapper == null ? "plain" : "wrapped");
    if (name == null) {
      return new WrittenModel.Spelled(
          new FormatElement.AttrDict(0, reference.group("keyword") != null));
    }
    FormatElement element = known.get(name);
    if (element == null) {
      return refuse(
          reference, "names nothing here" + Reporter.advice(name, List.copyOf(known.keySet())));
    } else if (wrapper == null) {
      return new WrittenModel.Spelled(element);
    }
    if (!(element instanceof FormatElement.Variable variable)) {
      return refuse(reference, "needs a member; write $" + name);
    } else if (wrapper.equals("bare")) {
      return new WrittenModel.Bare(variable.member());
    }
    return variable.member() instanceof ValueModel value
        ? new WrittenModel.Spelled(
            new FormatElement.TypeOf(0, List.of(value), false, value.operand(), true))
        : refuse(reference, "needs an operand or a result; write a word in capitals");
  }

  private WrittenModel.Piece refuse(Matcher reference, String problem) {
    mirrors.error(
        Mistake.UNKNOWN_MEMBER,
        written.place("value"),
        "in @Written, '" + reference.group() + "' " + problem);
    return new WrittenModel.Verbatim(reference.group());
  }
}
