package dev.opdef.processor.emit;

import com.palantir.javapoet.CodeBlock;
import dev.opdef.processor.format.FormatElement;
import dev.opdef.processor.format.FormatElement.AttrDict;
import dev.opdef.processor.format.FormatElement.Clause;
import dev.opdef.processor.format.FormatElement.Custom;
import dev.opdef.processor.format.FormatElement.Every;
import dev.opdef.processor.format.FormatElement.FunctionalType;
import dev.opdef.processor.format.FormatElement.Literal;
import dev.opdef.processor.format.FormatElement.Oilist;
import dev.opdef.processor.format.FormatElement.OptionalGroup;
import dev.opdef.processor.format.FormatElement.ParameterList;
import dev.opdef.processor.format.FormatElement.PropDict;
import dev.opdef.processor.format.FormatElement.Ref;
import dev.opdef.processor.format.FormatElement.SharedType;
import dev.opdef.processor.format.FormatElement.Text;
import dev.opdef.processor.format.FormatElement.TypeOf;
import dev.opdef.processor.format.FormatElement.Variable;
import dev.opdef.processor.format.FormatElement.Whitespace;
import dev.opdef.processor.format.Spacing;
import dev.opdef.processor.model.AttributeModel;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.model.MemberModel;
import dev.opdef.processor.model.OpModel;
import dev.opdef.processor.model.ParameterModel;
import dev.opdef.processor.model.RegionModel;
import dev.opdef.processor.model.ScalarTypes;
import dev.opdef.processor.model.SuccessorModel;
import dev.opdef.processor.model.SyntaxModel;
import dev.opdef.processor.model.ValueModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes the straight-line printer of a format. */
final class PrinterEmitter {
  private final CodeBlock.Builder code = CodeBlock.builder();
  private final Spacing spacing = new Spacing();
  private final StringBuilder pendingText = new StringBuilder();
  private final List<FormatElement> format;
  private final @Nullable OpModel op;

  private PrinterEmitter(SyntaxModel.Formatted format, @Nullable OpModel op) {
    this.format = format.elements();
    this.op = op;
  }

  /** Returns the body of a method that takes {@code printer} and {@code op}. */
  static CodeBlock ofOp(OpModel op, SyntaxModel.Formatted format) {
    return new PrinterEmitter(format, op).emit();
  }

  /** Returns statements that write {@code parameters} to {@code printer}. */
  static CodeBlock ofParameters(SyntaxModel.Formatted format) {
    return new PrinterEmitter(format, null).emit();
  }

  /** Returns the test that {@code op} has no member in a branch that is not printed, if it can. */
  static Optional<CodeBlock> losesNothing(SyntaxModel.Formatted format) {
    List<CodeBlock> tests = new ArrayList<>();
    for (OptionalGroup group : FormatElement.all(format.elements(), OptionalGroup.class)) {
      CodeBlock anchor = isPresent(group.anchor());
      if (!group.dependents(true).isEmpty()) {
        tests.add(CodeBlock.of("($L$W|| !($L))", anchor, isAnyPresent(group.dependents(true))));
      }
      if (!group.dependents(false).isEmpty()) {
        tests.add(CodeBlock.of("!(($L)$W&& ($L))", anchor, isAnyPresent(group.dependents(false))));
      }
    }
    return tests.isEmpty() ? Optional.empty() : Optional.of(CodeBlock.join(tests, "$W&& "));
  }

  private CodeBlock emit() {
    format.forEach(this::add);
    return flushed().build();
  }

  /** Returns the code, once neighbouring literals have been written as one call. */
  private CodeBlock.Builder flushed() {
    if (pendingText.length() > 0) {
      code.addStatement("printer.text($S)", pendingText.toString());
      pendingText.setLength(0);
    }
    return code;
  }

  private void add(FormatElement element) {
    if (element instanceof Literal literal) {
      pendingText.append(spacing.literal(literal.text()));
    } else if (element instanceof Whitespace space) {
      addWhitespace(space.text());
    } else if (element instanceof AttrDict || element instanceof PropDict) {
      addDictionary(element);
    } else if (element instanceof OptionalGroup group) {
      addGroup(group);
    } else if (element instanceof Oilist oilist) {
      oilist.clauses().forEach(this::addClause);
    } else if (element instanceof SharedType shared) {
      addSharedType(shared);
    } else if (element instanceof Variable variable && variable.isOptionalValue()) {
      flushed().beginControlFlow("if ($L)", isPresent(element));
      addPresent(element);
      flushed().endControlFlow();
    } else {
      addValue(element);
    }
  }

  private void addPresent(FormatElement element) {
    if (element instanceof Variable) {
      addValue(element);
    } else {
      add(element);
    }
  }

  private void addValue(FormatElement element) {
    pendingText.append(spacing.beforeValue(element));
    flushed().addStatement(value(element));
  }

  private void addWhitespace(String text) {
    spacing.whitespace(text);
    if (!text.equals("\n")) {
      pendingText.append(text);
    } else if (op != null) {
      flushed().addStatement("printer.newline()");
    }
  }

  private void addGroup(OptionalGroup group) {
    CodeBlock present = isPresent(group.anchor());
    flushed().beginControlFlow(group.inverted() ? "if (!($L))" : "if ($L)", present);
    addBranch(group, group.then());
    if (!group.otherwise().isEmpty()) {
      flushed().nextControlFlow("else");
      addBranch(group, group.otherwise());
    }
    flushed().endControlFlow();
  }

  private void addBranch(OptionalGroup group, List<FormatElement> branch) {
    for (FormatElement element : branch) {
      if (!element.equals(group.anchor())) {
        add(element);
      } else if (!group.implies(element)) {
        addPresent(element);
      }
    }
  }

  private void addClause(Clause clause) {
    flushed().beginControlFlow("if ($L)", isPresent(clause));
    add(clause.keyword());
    if (!clause.isFlag()) {
      clause.children().forEach(clause.hasOneMember() ? this::addPresent : this::add);
    }
    flushed().endControlFlow();
  }

  private void addSharedType(SharedType directive) {
    FormatElement shared = directive.shared();
    if (shared instanceof TypeOf) {
      addValue(shared);
    }
    CodeBlock usual =
        shared instanceof Text text ? ScalarTypes.expression(text.value()) : argument(shared);
    CodeBlock anyDiffers =
        directive.others().stream()
            .map(other -> CodeBlock.of("!$L.equals($L)", argument(other.type()), usual))
            .collect(CodeBlock.joining("$W|| "));
    flushed().beginControlFlow("if ($L)", anyDiffers);
    directive.spelledOthers().forEach(this::add);
    flushed().endControlFlow();
  }

  /** Returns the test for whether any member in {@code element} has something to print. */
  private static CodeBlock isPresent(FormatElement element) {
    return isAnyPresent(element.allMembers());
  }

  private static CodeBlock isAnyPresent(List<MemberModel> members) {
    return members.stream().map(PrinterEmitter::isPresent).collect(CodeBlock.joining("$W|| "));
  }

  private static CodeBlock isPresent(MemberModel member) {
    CodeBlock constant = Expressions.reference(member);
    if (member instanceof ValueModel value) {
      return CodeBlock.of(
          value.isGrouped() ? "!$L.groups(op).isEmpty()" : "$L.count(op) > 0", constant);
    } else if (member instanceof AttributeModel) {
      return CodeBlock.of("$L.isSet(op)", constant);
    } else if (member instanceof RegionModel) {
      return CodeBlock.of("$T.hasBlocks($L, op)", Ir.FORMAT_PRINTER, constant);
    }
    return CodeBlock.of(
        member instanceof SuccessorModel ? "!$L.blocks(op).isEmpty()" : "parameters.isSet($L)",
        constant);
  }

  private void addDictionary(FormatElement dictionary) {
    OpModel owner = Objects.requireNonNull(op);
    boolean everyProperty =
        dictionary instanceof AttrDict && !FormatElement.all(format, PropDict.class).isEmpty();
    Set<MemberModel> spelled =
        FormatElement.all(format, Variable.class).stream()
            .map(Variable::member)
            .collect(Collectors.toSet());
    List<String> elided = new ArrayList<>();
    owner.attributes().stream()
        .filter(each -> everyProperty || spelled.contains(each))
        .forEach(each -> elided.add(each.name()));
    // Sizes are needed in the text only where it runs the members together.
    boolean flatOperands =
        FormatElement.all(format, Every.class).stream()
            .anyMatch(every -> every.sort() == Every.Sort.OPERANDS);
    boolean flatResults =
        FormatElement.all(format, TypeOf.class).stream()
            .anyMatch(type -> type.every() && !type.operands());
    if (owner.hasOperandSegments() && (everyProperty || !flatOperands)) {
      elided.add("operandSegmentSizes");
    }
    if (everyProperty || !flatOperands) {
      owner.operands().forEach(operand -> operand.groupSizes().ifPresent(elided::add));
    }
    if (owner.hasResultSegments() && (everyProperty || !flatResults)) {
      elided.add("resultSegmentSizes");
    }
    String method =
        dictionary instanceof AttrDict plain
            ? (plain.withKeyword() ? "attrDictWithKeyword" : "attrDict")
            : "propDict";
    spacing.dictionary();
    flushed()
        .addStatement(
            "printer.$L(op$L$L)",
            method,
            elided.isEmpty() ? "" : ", ",
            Expressions.strings(elided));
  }

  private CodeBlock value(FormatElement element) {
    if (element.isInGroups()) {
      return CodeBlock.of(
          "$T.$L(printer, $L, op)",
          Ir.FORMAT_PRINTER,
          element instanceof TypeOf ? "typeGroups" : "operandGroups",
          Expressions.reference(element.ownMembers().get(0)));
    } else if (element instanceof Variable variable) {
      return variable(variable);
    } else if (element instanceof Every every) {
      return switch (every.sort()) {
        case OPERANDS -> CodeBlock.of("printer.values(op.operands())");
        case REGIONS -> CodeBlock.of("$T.regions(printer, op.regions(), op)", Ir.FORMAT_PRINTER);
        case SUCCESSORS ->
            CodeBlock.of("$T.successors(printer, op.successors())", Ir.FORMAT_PRINTER);
      };
    } else if (element instanceof TypeOf type) {
      String call = type.stripped() ? "strippedType" : type.single().isPresent() ? "type" : "types";
      return CodeBlock.of("printer.$L($L)", call, argument(type));
    } else if (element instanceof FunctionalType type) {
      return CodeBlock.of(
          "printer.functionType($Z$L.types(op),$W$L.types(op))",
          MemberCode.of(type.inputs()),
          MemberCode.of(type.results()));
    } else if (element instanceof ParameterList list) {
      return CodeBlock.of(
          "parameters.$L($L)",
          list.named() ? "printStruct" : "printInOrder",
          afterPrinter(list.parameters().stream().map(Expressions::reference)));
    }
    Custom custom = (Custom) element;
    return CodeBlock.of(
        "$T.print$L($Z$L)",
        custom.directive().owner(),
        custom.name(),
        afterPrinter(custom.children().stream().map(this::argument)));
  }

  private static CodeBlock afterPrinter(Stream<CodeBlock> arguments) {
    return Expressions.commas(Stream.concat(Stream.of(CodeBlock.of("printer")), arguments));
  }

  private static CodeBlock variable(Variable variable) {
    MemberModel member = variable.member();
    CodeBlock constant = Expressions.reference(member);
    if (member instanceof ValueModel) {
      return CodeBlock.of(
          member.mayBeAbsent() ? "printer.values($L.values(op))" : "printer.value($L.value(op))",
          constant);
    } else if (member instanceof AttributeModel) {
      return variable.qualified()
          ? CodeBlock.of("printer.attribute($L.attribute(op))", constant)
          : CodeBlock.of("$T.attribute(printer, $L, op)", Ir.FORMAT_PRINTER, constant);
    } else if (member instanceof RegionModel) {
      return CodeBlock.of("$T.regions(printer, $L.regions(op), op)", Ir.FORMAT_PRINTER, constant);
    } else if (member instanceof SuccessorModel) {
      return CodeBlock.of("$T.successors(printer, $L.blocks(op))", Ir.FORMAT_PRINTER, constant);
    }
    return CodeBlock.of("parameters.print(printer, $L)", constant);
  }

  private CodeBlock argument(FormatElement argument) {
    if (argument instanceof Ref ref) {
      return argument(ref.target());
    } else if (argument instanceof Text text) {
      return CodeBlock.of("$S", text.value());
    } else if (argument instanceof TypeOf type) {
      return CodeBlock.of(
          "$L.$L(op)",
          MemberCode.of(type),
          type.single().isPresent() ? "type" : type.grouped() ? "groupTypes" : "types");
    } else if (argument instanceof Variable variable) {
      return variable.member() instanceof ParameterModel parameter
          ? ParameterizedEmitter.read(parameter)
          : MemberCode.read(variable.member(), "op");
    }
    return argument instanceof Every
        ? CodeBlock.of("op.operands()")
        : BehaviorEmitter.typed(Objects.requireNonNull(op));
  }
}
