package dev.opdef.tools;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.opdef.ir.attribute.FloatAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.attribute.TypedAttribute;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.reflect.BlockLayout;
import dev.opdef.spirv.reflect.BlockVariable;
import dev.opdef.spirv.reflect.Descriptor;
import dev.opdef.spirv.reflect.EntryPoint;
import dev.opdef.spirv.reflect.GraphConstant;
import dev.opdef.spirv.reflect.Reflection;
import dev.opdef.spirv.reflect.SpecializationConstant;
import dev.opdef.spirv.reflect.StageVariable;
import dev.opdef.spirv.reflect.WorkgroupSize;
import dev.opdef.spirv.type.ArrayType;
import dev.opdef.spirv.type.PointerLikeType;
import dev.opdef.spirv.type.RuntimeArrayType;
import dev.opdef.spirv.type.StructType;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Function;

/**
 * Writes the interface of a SPIR-V module as JSON. Keys are the components of the records, and what
 * is absent is left out.
 */
public final class ReflectionJson {
  private ReflectionJson() {}

  /** Returns one JSON object, and a line end. */
  public static String of(Reflection module) {
    JsonObject json = new JsonObject();
    json.add("entryPoints", list(module.entryPoints(), ReflectionJson::entryPoint));
    json.add("descriptors", list(module.descriptors(), ReflectionJson::descriptor));
    json.add("pushConstants", list(module.pushConstants(), ReflectionJson::block));
    json.add("shaderRecords", list(module.shaderRecords(), ReflectionJson::block));
    json.add(
        "specializationConstants",
        list(module.specializationConstants(), ReflectionJson::constant));
    json.add("graphConstants", list(module.graphConstants(), ReflectionJson::graphConstant));
    return new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create().toJson(json) + "\n";
  }

  private static JsonObject entryPoint(EntryPoint entry) {
    JsonObject json = named(entry.name());
    entry
        .model()
        .map(SpirvAttributes.executionModelKind()::spellingOf)
        .ifPresent(model -> json.addProperty("model", model));
    entry.workgroupSize().ifPresent(size -> json.add("workgroupSize", workgroupSize(size)));
    json.add("inputs", list(entry.inputs(), ReflectionJson::stageVariable));
    json.add("outputs", list(entry.outputs(), ReflectionJson::stageVariable));
    json.add("descriptors", list(entry.descriptors(), ReflectionJson::binding));
    entry.pushConstants().ifPresent(block -> json.add("pushConstants", range(block)));
    return json;
  }

  private static JsonObject workgroupSize(WorkgroupSize size) {
    JsonObject json = new JsonObject();
    json.add("x", axis(size.x()));
    json.add("y", axis(size.y()));
    json.add("z", axis(size.z()));
    return json;
  }

  private static JsonObject axis(WorkgroupSize.Axis axis) {
    JsonObject json = new JsonObject();
    json.addProperty("size", axis.size());
    axis.specId().ifPresent(id -> addWord(json, "specId", id));
    return json;
  }

  private static JsonObject stageVariable(StageVariable variable) {
    JsonObject json = named(variable.name());
    json.addProperty("type", typeName(variable.type()));
    variable.location().ifPresent(location -> addWord(json, "location", location));
    if (variable.component() != 0) {
      addWord(json, "component", variable.component());
    }
    variable
        .builtIn()
        .map(SpirvAttributes.builtInKind()::spellingOf)
        .ifPresent(name -> json.addProperty("builtIn", name));
    if (!variable.members().isEmpty()) {
      json.add("members", list(variable.members(), ReflectionJson::stageVariable));
    }
    return json;
  }

  private static JsonObject binding(Descriptor descriptor) {
    JsonObject json = named(descriptor.name());
    addWord(json, "set", descriptor.set());
    addWord(json, "binding", descriptor.binding());
    return json;
  }

  private static JsonObject descriptor(Descriptor descriptor) {
    JsonObject json = binding(descriptor);
    json.addProperty("kind", descriptor.kind().name());
    descriptor.count().ifPresent(count -> json.addProperty("count", count));
    json.addProperty("type", typeName(descriptor.type()));
    json.addProperty("readable", descriptor.readable());
    json.addProperty("writable", descriptor.writable());
    descriptor.inputAttachmentIndex().ifPresent(at -> addWord(json, "inputAttachmentIndex", at));
    descriptor.layout().ifPresent(layout -> json.add("layout", layout(layout)));
    return json;
  }

  private static JsonObject range(BlockVariable block) {
    JsonObject json = named(block.name());
    json.addProperty("start", block.layout().start());
    json.addProperty("size", block.layout().size());
    return json;
  }

  private static JsonObject block(BlockVariable block) {
    JsonObject json = named(block.name());
    json.add("layout", layout(block.layout()));
    return json;
  }

  private static JsonObject layout(BlockLayout layout) {
    JsonObject json = named(layout.name());
    json.addProperty("size", layout.size());
    json.add("members", list(layout.members(), ReflectionJson::member));
    return json;
  }

  private static JsonObject member(BlockLayout.Member member) {
    JsonObject json = named(member.name());
    json.addProperty("elementType", typeName(member.elementType()));
    json.addProperty("offset", member.offset());
    json.addProperty("size", member.size());
    if (!member.dimensions().isEmpty()) {
      json.add("dimensions", list(member.dimensions(), ReflectionJson::dimension));
    }
    if (member.matrixStride().isPresent()) {
      addWord(json, "matrixStride", member.matrixStride().getAsInt());
      json.addProperty("rowMajor", member.rowMajor());
    }
    member.layout().ifPresent(layout -> json.add("layout", layout(layout)));
    return json;
  }

  private static JsonObject dimension(BlockLayout.Dimension dimension) {
    JsonObject json = new JsonObject();
    dimension.length().ifPresent(length -> json.addProperty("length", length));
    json.addProperty("stride", dimension.stride());
    return json;
  }

  private static JsonObject constant(SpecializationConstant constant) {
    JsonObject json = named(constant.name());
    addWord(json, "id", constant.id());
    json.addProperty("type", typeName(constant.defaultValue().type()));
    json.addProperty("size", constant.size());
    json.add("defaultValue", scalar(constant.defaultValue()));
    return json;
  }

  /** JSON has no number for NaN or an infinity. */
  private static JsonPrimitive scalar(TypedAttribute value) {
    if (value instanceof IntegerAttribute integer) {
      return integer.type().equals(IntegerType.I1)
          ? new JsonPrimitive(integer.booleanValue())
          : new JsonPrimitive(integer.bigValue());
    }
    double real = ((FloatAttribute) value).doubleValue();
    if (!Double.isFinite(real)) {
      return new JsonPrimitive(Double.toString(real));
    }
    return value.type() == FloatType.F64
        ? new JsonPrimitive(real)
        : new JsonPrimitive((float) real);
  }

  private static JsonObject graphConstant(GraphConstant constant) {
    JsonObject json = new JsonObject();
    addWord(json, "id", constant.id());
    json.addProperty("type", typeName(constant.type()));
    return json;
  }

  /** A struct's members are listed beside its type, and what a pointer leads to is left out. */
  private static String typeName(Type type) {
    if (type instanceof StructType) {
      return "struct";
    } else if (type instanceof PointerLikeType) {
      return "pointer";
    } else if (type instanceof RuntimeArrayType array) {
      return "!spirv.rtarray<" + typeName(array.elementType()) + ">";
    } else if (type instanceof ArrayType array) {
      OptionalLong number = array.length().value();
      Object length = number.isPresent() ? number.getAsLong() : array.length().constant();
      return "!spirv.array<" + length + " x " + typeName(array.elementType()) + ">";
    }
    return type.toString();
  }

  private static JsonObject named(String name) {
    JsonObject json = new JsonObject();
    json.addProperty("name", name);
    return json;
  }

  private static void addWord(JsonObject json, String key, int word) {
    json.addProperty(key, Integer.toUnsignedLong(word));
  }

  private static <T> JsonArray list(List<T> items, Function<T, JsonElement> writer) {
    JsonArray json = new JsonArray();
    items.stream().map(writer).forEach(json::add);
    return json;
  }
}
