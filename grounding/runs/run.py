"""The life of a run, from its empty folder to its report."""

import logging
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from grounding.runs.dashboards import dashboard
from grounding.runs.folder import CURVES, REPORT, describe_run, end_run
from grounding.runs.loggers import CurveFile, Logger, Loggers
from grounding.runs.report.html import MoreSections, no_sections

log = logging.getLogger(__name__)


@contextmanager
def recorded_run(
    folder: Path,
    verb: str,
    config: Mapping[str, Any],
    fingerprint: str,
    more: MoreSections = no_sections,
) -> Iterator[Logger]:
    """Describe the run in `folder`, and open the logger that `config["logger"]` names.

    However the block ends, the folder says how and gets a report. A folder that already holds
    a run is refused unless `config["resume"]` is set. Of several processes, the first records.
    """
    settings = config.get("logger") or {}
    open_dashboard = dashboard(settings)
    if os.environ.get("RANK", "0") != "0":
        yield Logger()
        return
    record = describe_run(folder, verb, config, fingerprint)
    logger, failure = Logger(), None
    try:
        logger = Loggers(
            {
                CURVES: lambda: CurveFile(folder / CURVES),
                settings.get("name", "none"): lambda: open_dashboard(folder, config, record),
            }
        )
        yield logger
    except BaseException as error:
        failure = error
        raise
    finally:
        logger.close(failed=failure is not None)
        _conclude(folder, record, failure, more)


def _conclude(
    folder: Path, record: Mapping[str, Any], failure: BaseException | None, more: MoreSections
) -> None:
    from grounding.runs.report.page import write_report

    try:
        end_run(folder, record, failure)
        write_report([folder], folder / REPORT, more=more)
    except Exception as error:
        # The job's results, or its own error, matter more than its report.
        log.warning("the run has no report: %s", error)
