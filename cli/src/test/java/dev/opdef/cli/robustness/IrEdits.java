package dev.opdef.cli.robustness;

import dev.opdef.core.FunctionLikeOp;
import dev.opdef.dsl.trait.Terminator;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.TypeAttribute;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.type.FunctionType;
import dev.opdef.ir.type.Type;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Changes the types, attributes and operands of ops, and keeps every use in step. */
final class IrEdits {
  private static final List<String> ODD_TYPES =
      List.of(
          "none",
          "index",
          "i0",
          "tuple<>",
          "() -> ()",
          "memref<?xf32>",
          "tensor<*xf32>",
          "tensor<f32>",
          "tensor<0xi32>",
          "tensor<2xvector<2xf32>>",
          "vector<f32>",
          "vector<2x2xi32>",
          "vector<[4]xf32>",
          "!spirv.struct<()>",
          "!spirv.arm.tensor<*xi32>",
          "!tosa.shape<0>",
          "!other.type");
  private static final List<String> ODD_ATTRIBUTES =
      List.of(
          "unit",
          "[]",
          "[[]]",
          "[unit]",
          "[-1 : i32]",
          "{}",
          "\"\"",
          "@a::@b",
          "@identity",
          "true",
          "i32",
          "-1 : i32",
          "1 : i128",
          "0x7FC00000 : f32",
          "array<i32>",
          "array<i64>",
          "dense<> : tensor<0xi32>",
          "dense<1> : tensor<i32>",
          "dense<[1, 2]> : tensor<2xi128>",
          "dense<1> : tensor<4294967296xi32>",
          "dense<\"a\"> : tensor<1x!other.type>",
          "dense_resource<gone> : tensor<1xi8>",
          "sparse<[[0]], [1]> : tensor<1xi8>");

  private final Random random;
  private final TextEdits texts;
  private final List<Type> types;
  private final List<Attribute> attributes;
  private final List<String> names;

  /** Makes an editor that draws on what some programs hold. */
  IrEdits(Random random, List<String> programs) {
    this.random = random;
    texts = new TextEdits(random);
    Set<Type> seenTypes = new LinkedHashSet<>();
    Set<Attribute> seenAttributes = new LinkedHashSet<>();
    Set<String> seenNames = new LinkedHashSet<>();
    for (String program : programs) {
      for (Operation op : opsOf(Laws.parse(program))) {
        valuesOf(op).forEach(value -> seenTypes.add(value.type()));
        seenAttributes.addAll(attributesOf(op).values());
        seenNames.addAll(op.extraAttributes().asMap().keySet());
      }
    }
    types = List.copyOf(seenTypes);
    attributes = List.copyOf(seenAttributes);
    names = List.copyOf(seenNames);
  }

  /** Returns the generic form of a program after a few edits. */
  String edit(String text) {
    Operation program = Laws.parse(text);
    List<Operation> ops = opsOf(program);
    List<Operation> leaves =
        ops.stream().filter(op -> op.regions().isEmpty() && !op.has(Terminator.class)).toList();
    Operation op = pick(leaves.isEmpty() || random.nextInt(6) == 0 ? ops : leaves);
    do {
      try {
        editOnce(op, ops);
      } catch (DiagnosticException | IllegalArgumentException refused) {
        // The edited type or attribute does not exist, or the op cannot hold it.
      }
    } while (random.nextInt(3) == 0);
    program.walk(FunctionLikeOp.class, IrEdits::followArguments);
    return Laws.GENERIC.text(program);
  }

  private void editOnce(Operation op, List<Operation> ops) {
    List<Value<?>> values = valuesOf(op);
    int choice = random.nextInt(10);
    if (choice < 6 && !values.isEmpty()) {
      retype(pick(values), values);
    } else if (choice == 6 && op.operandCount() > 0) {
      op.setOperand(
          random.nextInt(op.operandCount()),
          pick(valuesOf(random.nextBoolean() ? op : pick(ops), op)));
    } else {
      Operation definer = values.isEmpty() ? op : pick(values).definingOp().orElse(op);
      editAttribute(random.nextBoolean() ? op : definer);
    }
  }

  private void retype(Value<?> value, List<Value<?>> siblings) {
    Type old = value.type();
    Type changed =
        switch (random.nextInt(6)) {
          case 0 -> pick(types);
          case 1 -> type(pick(ODD_TYPES));
          case 2 -> pick(siblings).type();
          default -> type(texts.editNumbersOrTypes(old.toString()));
        };
    for (Value<?> each : random.nextBoolean() ? siblings : List.of(value)) {
      if (each.type().equals(old)) {
        each.as(Type.class).setType(changed);
      }
    }
  }

  private void editAttribute(Operation op) {
    Map<String, Attribute> present = attributesOf(op);
    List<String> known = new ArrayList<>(present.keySet());
    op.definition().attributes().forEach(member -> known.add(member.name()));
    String name = pick(known.isEmpty() || random.nextInt(6) == 0 ? names : known);
    Attribute old = present.getOrDefault(name, pick(attributes));
    switch (random.nextInt(7)) {
      case 0 -> op.removeAttribute(name);
      case 1 -> op.setAttribute(name, pick(attributes));
      case 2 -> op.setAttribute(name, attribute(pick(ODD_ATTRIBUTES)));
      case 3 -> op.setAttribute(name, pick(sameClass(old)));
      default -> op.setAttribute(name, attribute(texts.editNumbersOrTypes(old.toString())));
    }
  }

  private List<Attribute> sameClass(Attribute model) {
    return Stream.concat(Stream.of(model), attributes.stream().filter(model.getClass()::isInstance))
        .toList();
  }

  private static void followArguments(FunctionLikeOp function) {
    if (!function.body().isEmpty()
        && function.attribute("function_type").orElse(null) instanceof TypeAttribute attribute
        && attribute.value() instanceof FunctionType old) {
      function.setAttribute(
          "function_type",
          TypeAttribute.of(
              FunctionType.of(function.body().entry().argumentTypes(), old.results())));
    }
  }

  private static Type type(String text) {
    return ((TypeAttribute) attribute(text)).value();
  }

  private static Attribute attribute(String text) {
    Operation module = Laws.parse("module attributes {other.value = " + text + "} {}");
    return module.attribute("other.value").orElseThrow();
  }

  private static List<Operation> opsOf(Operation program) {
    List<Operation> ops = new ArrayList<>();
    program.walk(ops::add);
    return ops;
  }

  private static List<Value<?>> valuesOf(Operation... ops) {
    List<Value<?>> values = new ArrayList<>();
    for (Operation op : ops) {
      values.addAll(op.operands());
      values.addAll(op.results());
    }
    return values;
  }

  private static Map<String, Attribute> attributesOf(Operation op) {
    Map<String, Attribute> all = new TreeMap<>(op.properties().asMap());
    all.putAll(op.extraAttributes().asMap());
    return all;
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
