# Tacit's own assessment. Home Assistant awards no tier to a custom integration.
rules:
  # Bronze
  action-setup: done
  appropriate-polling:
    status: exempt
    comment: Nothing is polled.
  brands:
    status: done
    comment: The icons are in brand/.
  common-modules: done
  config-flow: done
  config-flow-test-coverage: done
  dependency-transparency: done
  docs-actions: done
  docs-conditions:
    status: exempt
    comment: There are no conditions.
  docs-high-level-description: done
  docs-installation-instructions: done
  docs-removal-instructions: done
  docs-triggers:
    status: exempt
    comment: There are no triggers. The one event is documented.
  entity-event-setup: done
  entity-unique-id: done
  has-entity-name: done
  runtime-data: done
  test-before-configure:
    status: exempt
    comment: There is nothing to connect to. The options form checks a model's folder.
  test-before-setup: done
  unique-config-entry: done

  # Silver
  action-exceptions: done
  config-entry-unloading: done
  docs-configuration-parameters: done
  docs-installation-parameters:
    status: exempt
    comment: Set-up takes no input.
  entity-unavailable:
    status: exempt
    comment: The entities depend on no device or service.
  integration-owner:
    status: todo
    comment: The manifest's codeowners is empty until the repository is published.
  log-when-unavailable:
    status: exempt
    comment: The entities depend on no device or service.
  parallel-updates: done
  reauthentication-flow:
    status: exempt
    comment: There are no credentials.
  test-coverage:
    status: todo
    comment: No check holds each module to 95%.

  # Gold
  devices: done
  diagnostics: done
  discovery:
    status: exempt
    comment: There is nothing to discover.
  discovery-update-info:
    status: exempt
    comment: There is nothing to discover.
  docs-data-update: done
  docs-examples: done
  docs-known-limitations: done
  docs-supported-devices:
    status: exempt
    comment: Tacit connects to no hardware. It uses the entities of other integrations.
  docs-supported-functions: done
  docs-troubleshooting: done
  docs-use-cases: done
  dynamic-devices:
    status: exempt
    comment: An entry has one device.
  entity-category:
    status: exempt
    comment: Both entities are primary.
  entity-device-class:
    status: exempt
    comment: Neither platform has device classes.
  entity-disabled-by-default:
    status: exempt
    comment: Both entities are primary.
  entity-translations: done
  exception-translations:
    status: todo
    comment: The reason inside an action's error is in English.
  icon-translations: done
  reconfiguration-flow:
    status: exempt
    comment: Set-up takes no input, and everything else is an option.
  repair-issues: done
  stale-devices:
    status: exempt
    comment: An entry has one device.

  # Platinum
  async-dependency:
    status: exempt
    comment: The core does no network I/O, and plans in a worker thread.
  inject-websession:
    status: exempt
    comment: Tacit makes no HTTP request.
  strict-typing: done
