"""Firefox and WebKit, as the system has them. Playwright drives only its own builds."""

import contextlib
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.webkitgtk.service import Service

from tests.browser.person import BARRED_PHONE
from tests.browser.server import HOST

SIZE = BARRED_PHONE["viewport"]
QUIET_FIREFOX = dict.fromkeys(
    (
        "app.normandy.enabled",
        "app.update.auto",
        "browser.region.update.enabled",
        "browser.safebrowsing.downloads.enabled",
        "browser.safebrowsing.malware.enabled",
        "browser.safebrowsing.phishing.enabled",
        "datareporting.healthreport.uploadEnabled",
        "datareporting.policy.dataSubmissionEnabled",
        "dom.push.connection.enabled",
        "dom.security.https_first",
        "extensions.getAddons.cache.enabled",
        "extensions.update.enabled",
        "media.gmp-manager.updateEnabled",
        "network.captive-portal-service.enabled",
        "network.connectivity-service.enabled",
        "network.proxy.allow_bypass",
        "network.proxy.failover_direct",
        "toolkit.telemetry.enabled",
    ),
    False,
) | {"network.dns.disablePrefetch": True, "network.trr.mode": 5}


def find(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.skip(f"There is no {names[0]} on the PATH.")


@contextlib.contextmanager
def firefox(proxy, _folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = find("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.enable_bidi = True
    through_proxy = {
        "network.proxy.type": 1,
        "network.proxy.socks": HOST,
        "network.proxy.socks_port": proxy,
        "network.proxy.socks5_remote_dns": True,
    }
    options.preferences.update(QUIET_FIREFOX | through_proxy)
    with webdriver.Firefox(options, webdriver.FirefoxService(find("geckodriver"))) as driver:
        # Its window cannot be as narrow as a phone.
        driver.browsing_context.set_viewport(context=driver.current_window_handle, viewport=SIZE)
        yield driver


@contextlib.contextmanager
def webkit(proxy, folder):
    program = find("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.arguments.extend(["--automation", f"--proxy=socks5://{HOST}:{proxy}"])
    with _screen() as display:
        homes = {
            f"XDG_{kind}_HOME": str(Path(folder, kind)) for kind in ("CACHE", "CONFIG", "DATA")
        }
        environment = {**os.environ, **homes, "DISPLAY": display, "GDK_BACKEND": "x11"}
        with webdriver.WebKitGTK(options, Service(program, env=environment)) as driver:
            driver.set_window_size(**SIZE)
            yield driver


@contextlib.contextmanager
def _screen():
    command = [find("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{xvfb.stdout.readline().strip()}"
        finally:
            xvfb.terminate()
