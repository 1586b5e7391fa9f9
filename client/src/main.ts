import './theme.css';
import { mount } from 'svelte';
import App from './app.svelte';
import { keepForOffline } from './offline/keep-for-offline.ts';

mount(App, { target: document.body, props: { serverUrl: location.origin } });
keepForOffline();
