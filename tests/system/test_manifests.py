"""Every overlay is valid, and all that it names exists in the program."""

import re
import subprocess
from pathlib import Path

import kubernetes_validate
import pytest
import yaml

from pincite.runtime.rpc.server import LIVENESS
from pincite.runtime.rpc.transport import DEFAULT_PORTS
from tests.support.settings import setting_names
from tests.support.sites import pincite

ROOT = Path(__file__).parents[2]
DEPLOY = ROOT / "deploy"
KUBERNETES = "1.34"


@pytest.fixture(scope="module")
def overlays():
    command = [ROOT / ".cache" / "kubectl", "kustomize"]
    folders = sorted((DEPLOY / "k8s" / "overlays").iterdir())
    return [list(yaml.safe_load_all(subprocess.check_output([*command, f]))) for f in folders]


def of_kind(objects, *kinds):
    return [each for each in objects if each["kind"] in kinds]


def pods(objects):
    for owner in of_kind(objects, "Deployment", "Job", "CronJob"):
        yield owner["spec"].get("jobTemplate", owner)["spec"]["template"]


def own_containers(objects):
    containers = (c for pod in pods(objects) for c in pod["spec"]["containers"])
    return [c for c in containers if c["image"].startswith("pincite-")]


def config(objects):
    maps = of_kind(objects, "ConfigMap")
    return next(m["data"] for m in maps if "PINCITE_OBJECTS" in m.get("data", {}))


def test_objects_fit_the_kubernetes_schema(overlays):
    distinct = {yaml.dump(each): each for objects in overlays for each in objects}
    assert len(distinct) > 50
    for each in distinct.values():
        kubernetes_validate.validate(each, KUBERNETES, strict=True)


def test_pods_are_locked_down_and_only_the_collector_has_a_way_out(overlays):
    for objects in overlays:
        for pod in pods(objects):
            assert pod["spec"]["securityContext"]["runAsNonRoot"]
            for container in pod["spec"]["containers"]:
                assert container["securityContext"]["readOnlyRootFilesystem"]
                assert container["resources"]["limits"]["memory"]
        policies = [policy["spec"] for policy in of_kind(objects, "NetworkPolicy")]
        assert {"podSelector": {}, "policyTypes": ["Ingress", "Egress"]} in policies
        for policy in policies:
            for rule in policy.get("egress", ()):
                assert rule["to"]
                if any("ipBlock" in peer for peer in rule["to"]):
                    assert policy["podSelector"] == {"matchLabels": {"app": "pincite-collector"}}
        assert not of_kind(objects, "Secret")


def test_settings_exist(overlays):
    texts = [
        *map(yaml.dump, overlays),
        *(p.read_text() for p in DEPLOY.glob("[cD]*") if p.is_file()),
    ]
    texts.append((ROOT / "docs" / "deployment.md").read_text())
    assert set(re.findall(r"PINCITE_[A-Z0-9_]+", "".join(texts))) <= setting_names()


def test_commands_and_image_targets_exist(overlays):
    containers = [c for objects in overlays for c in own_containers(objects)]
    compose = yaml.safe_load((DEPLOY / "compose.yaml").read_text())["services"].values()
    built = [service for service in compose if "build" in service]
    commands = {tuple(c["args"]) for c in containers} | {tuple(s["command"]) for s in built}
    probes = (c.get("startupProbe", {}).get("exec") for c in containers)
    commands |= {tuple(probe["command"][1:]) for probe in probes if probe}
    for command in commands:
        # A last option that no command has is named only if all before it were understood.
        assert "--no-such-option" in pincite(*command, "--no-such-option").stderr, command
    lanes = {command[3] for command in commands if command[2:3] == ("--lane",)}
    assert lanes == {"triage", "fast", "priority", "bulk", "summary"}
    targets = re.findall(r"FROM runtime AS (\w+)", (DEPLOY / "Dockerfile").read_text())
    images = {c["image"].partition(":")[0].removeprefix("pincite-") for c in containers}
    assert images == {service["build"]["target"] for service in built} == set(targets)


def test_ports_agree_between_program_pods_probes_and_services(overlays):
    for objects in overlays:
        settings = config(objects)
        services = {s["metadata"]["name"]: s["spec"] for s in of_kind(objects, "Service")}
        health, metrics = (
            int(settings[f"PINCITE_{name}_LISTEN"].rpartition(":")[2])
            for name in ("HEALTH", "METRICS")
        )
        for container in own_containers(objects):
            if container["args"][2:3] != ["--listen"]:
                continue
            name = container["args"][1]
            ports = {"grpc": DEFAULT_PORTS[name], "metrics": metrics}
            if name == "gateway":
                ports["http"] = int(settings["PINCITE_HTTP_LISTEN"].rpartition(":")[2])
            assert container["args"][3] == f"0.0.0.0:{ports['grpc']}"
            assert {p["name"]: p["containerPort"] for p in container["ports"]} == ports
            service = services[f"pincite-{name}"]
            assert ({p["name"]: p["port"] for p in service["ports"]}, service["clusterIP"]) == (
                ports,
                "None",
            )
            assert container["readinessProbe"]["grpc"] == {"port": health}
            assert container["livenessProbe"]["grpc"] == {"port": health, "service": LIVENESS}
            if name != "gateway":
                address = settings[f"PINCITE_{name.upper()}_ADDRESS"]
                assert address == f"dns:///pincite-{name}:{ports['grpc']}"
        labels = [pod["metadata"]["labels"].items() for pod in pods(objects)]
        for service in services.values():
            assert any(service["selector"].items() <= each for each in labels)
