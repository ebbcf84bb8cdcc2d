package dev.opdef.processor.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.opdef.dsl.ConstantId;
import dev.opdef.dsl.Encoding;
import dev.opdef.dsl.Literal;
import dev.opdef.dsl.NotEncoded;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.model.KindModel;
import dev.opdef.processor.model.MemberModel;
import dev.opdef.processor.model.ParameterModel;
import dev.opdef.processor.model.TypeInstructionModel;
import dev.opdef.processor.model.TypeInstructionModel.Form;
import dev.opdef.processor.model.TypeInstructionModel.Operand;
import dev.opdef.processor.report.Mistake;
import dev.opdef.processor.report.Place;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javax.lang.model.type.TypeMirror;

/** Reads what a type says of the SPIR-V instruction that declares it. */
record TypeInstructionReader(Mirrors mirrors, Hierarchy hierarchy) {
  private static final int MAX_OPCODE = 0xFFFF;

  /** Returns nothing for a type that has no opcode. */
  Optional<TypeInstructionModel> read(Applied typeDef, List<MemberModel> members) {
    int opcode = typeDef.integer("opcode");
    Optional<Applied> own = hierarchy.find(Encoding.class);
    if (typeDef.states("operands") && (opcode == -1 || own.isPresent())) {
      error(
          typeDef.place("operands"),
          "'operands' orders the words of a generated encoding, which takes an opcode and no @Encoding");
    }
    if (opcode == -1) {
      return Optional.empty();
    }
    if (opcode < 0 || opcode > MAX_OPCODE) {
      error(typeDef.place("opcode"), "the opcode of a type is 0 to " + MAX_OPCODE);
    }
    Optional<ClassName> encoding =
        own.map(each -> new SyntaxReader(mirrors, hierarchy).handWritten(each, Ir.TYPE_ENCODING));
    List<Operand> operands = new ArrayList<>();
    if (encoding.isEmpty()) {
      members.forEach(each -> operand((ParameterModel) each).ifPresent(operands::add));
      if (typeDef.states("operands")) {
        reorder(operands, typeDef);
      }
      requireOpenOnesLast(operands);
    }
    return Optional.of(new TypeInstructionModel(opcode, encoding, operands));
  }

  private Optional<Operand> operand(ParameterModel parameter) {
    Optional<Applied> leftOut = marker(parameter, NotEncoded.class);
    if (leftOut.isPresent()) {
      if (!parameter.mayBeAbsent()) {
        error(
            leftOut.get().place(),
            "a decoder would have no value for '"
                + parameter.name()
                + "'; give it a @Default, or make it Optional");
      }
      return Optional.empty();
    }
    Optional<KindModel> element = parameter.kind().listElement();
    if (element.isPresent() && parameter.optional()) {
      error(
          parameter.accessor().place(),
          "a decoder could not tell an absent '"
              + parameter.name()
              + "' from an empty one; make it a plain List");
    }
    return Optional.of(new Operand(parameter, form(parameter, element.orElse(parameter.kind()))));
  }

  private Form form(ParameterModel parameter, KindModel kind) {
    if (kind instanceof KindModel.Custom custom) {
      return formOfStorage(parameter, custom.javaType());
    }
    if (kind instanceof KindModel.OfType
        || kind instanceof KindModel.OfAttribute
        || isFloat(kind)) {
      marker(parameter, Literal.class)
          .ifPresent(
              literal ->
                  error(
                      literal.place(),
                      "'" + parameter.name() + "' can only be an id; take @Literal away"));
      return kind instanceof KindModel.OfType ? Form.TYPE_ID : Form.CONSTANT_ID;
    }
    if (kind == KindModel.Plain.SHAPE
        || kind == KindModel.Plain.BIG_INTEGER
        || kind.listElement().isPresent()) {
      error(
          parameter.accessor().place(),
          "'"
              + parameter.name()
              + "' is of a kind that has no words; give it a @Storage that is a ParameterEncoding, or the type an @Encoding");
    }
    return marker(parameter, ConstantId.class).isPresent() ? Form.CONSTANT_ID : Form.LITERAL;
  }

  private static boolean isFloat(KindModel kind) {
    return kind == KindModel.Plain.FLOAT || kind == KindModel.Plain.DOUBLE;
  }

  private Form formOfStorage(ParameterModel parameter, ClassName storage) {
    TypeMirror kind = mirrors.element(storage).asType();
    boolean encodes =
        mirrors
            .inheritedArgument(kind, Ir.PARAMETER_ENCODING)
            .filter(value -> TypeName.get(value).equals(parameter.valueType().box()))
            .isPresent();
    if (!encodes) {
      error(
          parameter.accessor().place(),
          String.format(
              "the storage of '%s' has no words; let %s implement ParameterEncoding<%s>, or give the type an @Encoding",
              parameter.name(), storage.simpleName(), Mirrors.shown(parameter.valueType().box())));
    }
    if (mirrors.extendsClass(kind, Ir.PARAMETER_ENCODING.nestedClass("Elsewhere"))) {
      return Form.ELSEWHERE;
    }
    return marker(parameter, ConstantId.class).isPresent() ? Form.OWN_CONSTANT_IDS : Form.OWN;
  }

  private Optional<Applied> marker(ParameterModel parameter, Class<? extends Annotation> marker) {
    return hierarchy.methods().stream()
        .filter(method -> method.name().equals(parameter.accessor().method()))
        .flatMap(method -> method.find(marker).stream())
        .findFirst();
  }

  private void reorder(List<Operand> operands, Applied typeDef) {
    List<String> given = typeDef.strings("operands");
    List<String> encoded =
        operands.stream()
            .filter(each -> each.form() != Form.ELSEWHERE)
            .map(each -> each.parameter().name())
            .toList();
    if (given.size() != encoded.size() || !given.containsAll(encoded)) {
      error(typeDef.place("operands"), "name each parameter that has words once: " + encoded);
    }
    // What takes no words is not named, and comes last.
    operands.sort(
        Comparator.comparing(
            each -> given.indexOf(each.parameter().name()), Integer::compareUnsigned));
  }

  /** Words carry no lengths, so whatever may be missing or repeated has to be at the end. */
  private void requireOpenOnesLast(List<Operand> operands) {
    Operand open = null;
    for (Operand operand : operands) {
      if (operand.form() == Form.ELSEWHERE) {
        continue;
      }
      ParameterModel parameter = operand.parameter();
      boolean mayHaveNoWords =
          parameter.optional() || (operand.isList() && parameter.defaultValue().isEmpty());
      if (open != null && (open.isList() || !mayHaveNoWords)) {
        error(
            parameter.accessor().place(),
            String.format(
                "a decoder could not tell '%s' from '%s' before it; put '%2$s' last in 'operands', or give an @Encoding",
                parameter.name(), open.parameter().name()));
      }
      open = parameter.optional() || operand.isList() ? operand : null;
    }
  }

  private void error(Place place, String message) {
    mirrors.error(Mistake.BAD_ENCODING, place, message);
  }
}
