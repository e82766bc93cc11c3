import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def run(*command, check=True, **options):
    done = subprocess.run([str(word) for word in command], capture_output=True, text=True, **options)
    assert done.returncode == 0 or not check, done.stdout + done.stderr
    return done
