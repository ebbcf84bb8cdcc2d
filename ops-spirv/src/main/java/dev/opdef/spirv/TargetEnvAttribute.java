package dev.opdef.spirv;

import dev.opdef.dsl.AttrDef;
import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Param;
import dev.opdef.dsl.Verify;
import dev.opdef.ir.Operation;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.spirv.internal.syntax.ModuleText;
import java.util.Optional;

/**
 * What a device offers. As {@code spirv.target_env} on a module or around it, it bounds what {@code
 * --spirv-update-vce} may choose. A binary does not hold it.
 */
@AttrDef(name = "target_env")
@Format(
    value =
        """
    `<` qualified($triple) `,` (`api` `` `=` `` $client_api^ `,`)?
    custom<Device>($vendor, $device_type, $device_id) `` qualified($limits) `>`""",
    custom = ModuleText.class)
@Example("#spirv.target_env<#spirv.vce<v1.3, [Shader], []>, #spirv.resource_limits<>>")
@Example(
    """
    #spirv.target_env<#spirv.vce<v1.5, [Shader, Int8], []>, api=Vulkan, ARM:IntegratedGPU:7,
        #spirv.resource_limits<subgroup_size = 16>>""")
public interface TargetEnvAttribute extends Attribute {
  /** The name under which an op has it. */
  String NAME = "spirv.target_env";

  /** The interface through which a program hands modules to a device. */
  @EnumDef(name = "client_api")
  enum ClientApi {
    @Case(value = 0, spelling = "Metal")
    METAL,
    @Case(value = 1, spelling = "OpenCL")
    OPEN_CL,
    @Case(value = 2, spelling = "Vulkan")
    VULKAN,
    @Case(value = 3, spelling = "WebGPU")
    WEB_GPU,
    @Case(value = 0xFFFFFFFF, spelling = "Unknown")
    UNKNOWN
  }

  /** Who makes a device. */
  @EnumDef(name = "vendor")
  enum Vendor {
    @Case(value = 0, spelling = "AMD")
    AMD,
    @Case(value = 1, spelling = "Apple")
    APPLE,
    @Case(value = 2, spelling = "ARM")
    ARM,
    @Case(value = 3, spelling = "Broadcom")
    BROADCOM,
    @Case(value = 4, spelling = "Imagination")
    IMAGINATION,
    @Case(value = 5, spelling = "Intel")
    INTEL,
    @Case(value = 6, spelling = "NVIDIA")
    NVIDIA,
    @Case(value = 7, spelling = "Qualcomm")
    QUALCOMM,
    @Case(value = 8, spelling = "SwiftShader")
    SWIFT_SHADER,
    @Case(value = 0xFFFFFFFF, spelling = "Unknown")
    UNKNOWN
  }

  /** The kind of a device. */
  @EnumDef(name = "device_type")
  enum DeviceType {
    @Case(value = 0, spelling = "CPU")
    CPU,
    @Case(value = 1, spelling = "DiscreteGPU")
    DISCRETE_GPU,
    @Case(value = 2, spelling = "IntegratedGPU")
    INTEGRATED_GPU,
    @Case(value = 3, spelling = "Other")
    OTHER,
    @Case(value = 0xFFFFFFFF, spelling = "Unknown")
    UNKNOWN
  }

  /** The last version, and all capabilities and extensions, that the device has. */
  @Param
  VceAttribute triple();

  /** How modules reach it. */
  @Param
  Optional<ClientApi> clientApi();

  /** Who makes it. */
  @Param
  Optional<Vendor> vendor();

  /** Its kind, which needs a vendor. */
  @Param
  Optional<DeviceType> deviceType();

  /** Its vendor's number for it, which needs a kind. */
  @Param
  Optional<Long> deviceId();

  /** How much it can do at once. */
  @Param
  ResourceLimitsAttribute limits();

  /** {@code device_type} needs {@code vendor}, and {@code device_id} needs {@code device_type}. */
  @Verify
  default void describesDeviceInOrder(Diagnostics out) {
    out.require(deviceType().isEmpty() || vendor().isPresent(), "a device type needs a vendor");
    out.require(
        deviceId().isEmpty() || deviceType().isPresent(), "a device id needs a device type");
  }

  /** Returns the target of an op, or else of the nearest op around it that has one. */
  static Optional<TargetEnvAttribute> around(Operation op) {
    return op.attribute(NAME).orElse(null) instanceof TargetEnvAttribute target
        ? Optional.of(target)
        : op.parentOp().flatMap(TargetEnvAttribute::around);
  }
}
