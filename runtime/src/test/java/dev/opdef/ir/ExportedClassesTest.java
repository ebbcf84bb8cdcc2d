package dev.opdef.ir;

import static com.google.common.truth.Truth.assertWithMessage;

import java.lang.module.ModuleDescriptor.Exports;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class ExportedClassesTest {
  /**
   * In a named module, {@code Stream.of(a, b)} does not compile if their common class is hidden.
   */
  @Test
  void eachExtendsAnExportedClass() throws Exception {
    Path classes = Path.of(Block.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    ModuleReference module = ModuleFinder.of(classes).find("dev.opdef.ir").orElseThrow();
    List<String> exported =
        module.descriptor().exports().stream()
            .filter(exports -> !exports.isQualified())
            .map(Exports::source)
            .toList();
    try (ModuleReader reader = module.open()) {
      for (String file : reader.list().filter(name -> name.matches("[\\w/$]+\\.class")).toList()) {
        Class<?> type = Class.forName(file.replace(".class", "").replace('/', '.'));
        Class<?> parent = type.getSuperclass();
        if (Modifier.isPublic(type.getModifiers())
            && exported.contains(type.getPackageName())
            && parent != null
            && parent.getName().startsWith("dev.opdef.")) {
          assertWithMessage("%s extends %s", type, parent)
              .that(exported)
              .contains(parent.getPackageName());
        }
      }
    }
  }
}
