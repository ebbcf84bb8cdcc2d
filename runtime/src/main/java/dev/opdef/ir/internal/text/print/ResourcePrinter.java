package dev.opdef.ir.internal.text.print;

import dev.opdef.ir.attribute.ResourceBlob;
import dev.opdef.ir.internal.text.ExternalResource;
import dev.opdef.ir.internal.text.ResourceNames;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Gathers the blobs that printed attributes refer to, and prints them at the end of the output. */
final class ResourcePrinter {
  final ResourceNames names = new ResourceNames();

  void print(TextPrinter printer, List<ExternalResource> external) {
    Map<String, ResourceBlob> present = new LinkedHashMap<>();
    for (Map.Entry<String, Optional<ResourceBlob>> entry : names.blobs().entrySet()) {
      if (entry.getValue().isPresent()) {
        present.put(entry.getKey(), entry.getValue().get());
      }
    }
    if (present.isEmpty() && external.isEmpty()) {
      return;
    }
    // As in MLIR, the section stays even if all its entries are too long.
    long longest = printer.limits().longestResource();
    present.values().removeIf(blob -> textLength(blob) > longest);
    List<ExternalResource> shown =
        external.stream().filter(resource -> textLength(resource) <= longest).toList();
    printer.text("\n{-#\n");
    if (!present.isEmpty()) {
      printBlobs(printer, present);
      printer.text(shown.isEmpty() ? "" : ",\n");
    }
    if (!shown.isEmpty()) {
      printExternal(printer, shown);
    }
    printer.text("\n#-}\n");
  }

  private static long textLength(ResourceBlob blob) {
    return "\"0x\"".length() + 2 * ((long) Integer.BYTES + blob.size());
  }

  private static long textLength(ExternalResource resource) {
    return resource.value().toString().length();
  }

  private static void printBlobs(TextPrinter printer, Map<String, ResourceBlob> present) {
    printer.text("  dialect_resources: {\n    builtin: {");
    String separator = "\n";
    for (Map.Entry<String, ResourceBlob> entry : present.entrySet()) {
      ResourceBlob blob = entry.getValue();
      printer.text(separator).text("      ").keywordOrString(entry.getKey()).text(": \"0x");
      printer
          .sink()
          .writeHex(
              ByteBuffer.allocate(Integer.BYTES)
                  .order(ByteOrder.LITTLE_ENDIAN)
                  .putInt(0, blob.alignment()));
      printer.sink().writeHex(blob.asByteBuffer());
      printer.text("\"");
      separator = ",\n";
    }
    printer.text("\n    }\n  }");
  }

  private static void printExternal(TextPrinter printer, List<ExternalResource> external) {
    Map<String, List<ExternalResource>> groups = ExternalResource.byGroup(external);
    printer.text("  external_resources: {");
    String groupSeparator = "\n";
    for (Map.Entry<String, List<ExternalResource>> group : groups.entrySet()) {
      printer.text(groupSeparator).text("    ").text(group.getKey()).text(": {");
      String separator = "\n";
      for (ExternalResource resource : group.getValue()) {
        printer
            .text(separator)
            .text("      ")
            .keywordOrString(resource.key())
            .text(": ")
            .attribute(resource.value());
        separator = ",\n";
      }
      printer.text("\n    }");
      groupSeparator = ",\n";
    }
    printer.text("\n  }");
  }
}
